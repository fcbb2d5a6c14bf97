import { catalog } from "../../table/state";

export const helpOf = (move: string) => catalog.value?.moves.find((each) => each.name === move)?.help;

/** A move's own line of help, for a control that makes it without a form. */
export const Help = ({ move }: { move: string }) => <small class="sfx-text">{helpOf(move)}</small>;
