import { catalog } from "../../table/state";

/** A move's own line of help, for a control that makes it without a form. */
export const Help = ({ move }: { move: string }) => (
  <small class="sfx-text">{catalog.value?.moves.find((each) => each.name === move)?.help}</small>
);
