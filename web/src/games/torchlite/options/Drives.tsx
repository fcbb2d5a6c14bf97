import type { Character } from "../../../generated/torchlite";
import { OfferButton } from "../../../table/OfferButton";
import { isGm } from "../../../table/state";
import { Button } from "../../../ui/Button";
import type { Part } from "../../cortex/parts";
import { torchlite } from "../hands";

function Sheet({ character: { id: actor } }: { character: Character }) {
  // What has a price stays in view when it cannot be paid, and says so.
  const offers = [
    torchlite.offers("drives.choose", { actor })[0],
    torchlite.offers("drives.question", { actor })[0],
    torchlite.offer("drives.temporary", { actor }),
    torchlite.offers("drives.shift", { actor })[0],
    torchlite.offer("drives.buy", { actor }),
  ].flatMap((offer) => offer ?? []);
  if (!offers.length) return null;
  return (
    <section class="trait-set">
      <h4>Changing drives</h4>
      <div class="row">
        {offers.map((offer) => (
          <OfferButton
            key={offer.move}
            offer={offer}
            look="small"
            onClick={({ move }) =>
              torchlite.ask(move, move === "drives.temporary" && !isGm.value ? { actor, free: false } : { actor })
            }
          />
        ))}
        {isGm.value && (
          <Button look="small" onClick={() => torchlite.ask("drives.form")}>
            As a set or as assets…
          </Button>
        )}
      </div>
    </section>
  );
}

export const drives: Part = { option: "drives", Sheet };
