import { common } from "../../../table/hands";

export const pastSessions = () => common.all("past-session").toSorted((one, other) => one.number - other.number);

/** Undefined for a player until the GM has shared it. */
export const recapOf = (session: number | undefined) =>
  common.all("note").find((note) => session && note.session === session);
