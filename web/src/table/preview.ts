import type { Preview } from "../generated/api";
import { useLoad } from "../ui/useLoad";
import { status, tableApi } from "./connection";
import { seq } from "./state";

/** A move's working and odds, kept current as its arguments and the table change. */
export function usePreview(move: string, args: object | null) {
  const key = args && JSON.stringify([move, args, seq.value, status.value]);
  return useLoad(key, () => tableApi<Preview>("/previews", { move, args }), 40);
}
