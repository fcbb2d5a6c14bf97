import { MoveForm } from "../../forms/MoveForm";
import { OfferButton } from "../../table/OfferButton";
import type { Control } from "../../table/offers";
import { catalog } from "../../table/state";
import { openDialog } from "../../ui/Dialog";

/** Opens the form of an offer's move. The offer settles whom it is for and when, and the form asks for the rest. */
export function askAbout({ move, args }: Control): void {
  const fixed = Object.entries(args).filter(([name]) => name === "actor" || name === "expect");
  openDialog(<MoveForm name={move} fixed={Object.fromEntries(fixed)} />);
}

/** The same, with the offer's own answers filled in. */
export const askWithTheUsual = ({ move, actor, args }: Control) =>
  openDialog(<MoveForm name={move} fixed={{ actor }} initial={{ ...args }} />);

/** It says first what the move does and costs, or why it cannot be made. */
export function MoveTile({ offer, help }: { offer: Control | undefined; help?: string }) {
  return (
    <OfferButton offer={offer} look="tile" onClick={askAbout}>
      <strong>{offer?.label}</strong>
      {!offer?.reason && <small>{help ?? catalog.value?.moves.find((each) => each.name === offer?.move)?.help}</small>}
    </OfferButton>
  );
}
