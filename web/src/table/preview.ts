import type { Preview } from "../generated/api";
import { seq } from "./state";
import { useAnswer } from "./useAnswer";

/** A move's working and odds, kept current as its arguments and the table change. */
export const usePreview = (move: string, args: object | null) =>
  useAnswer<Preview>(args && { path: "/previews", body: { move, args } }, args && seq.value);
