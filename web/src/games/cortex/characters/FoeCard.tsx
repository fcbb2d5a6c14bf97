import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { PieceMenu } from "../../../forms/menus";
import { controls } from "../../../table/state";
import { Button } from "../../../ui/Button";
import { Dice } from "../../../ui/Die";
import { Portrait } from "../../common/pictures/Picture";
import type { Actor } from "../hands";
import { outAs } from "../parts";
import { SfxList } from "../sfx/SfxList";
import { FoeButtons, Tags } from "./Sheet";
import { TraitChip, TraitGroups } from "./Traits";

/** Opposition that has dice of its own. The children are what it can do with its turn. */
export function FoeCard(props: { foe: Actor; type: string; dice: number[]; children?: ComponentChildren }) {
  const { foe } = props;
  const editing = useSignal(false);
  return (
    <article class={`card actor foe ${outAs(foe) ? "taken-out" : ""}`} aria-label={foe.name}>
      <header>
        <div>
          <h3>{foe.name}</h3>
          <small>{props.type}</small> <Tags actor={foe} />
        </div>
        <Dice sizes={props.dice} />
        {controls(foe) && (
          <>
            <Button
              look="quiet"
              icon="edit"
              label={`Edit ${foe.name}`}
              pressed={editing.value}
              onClick={() => (editing.value = !editing.value)}
            />
            <PieceMenu piece={foe} />
          </>
        )}
        <Portrait of={foe} />
      </header>
      {editing.value ? (
        <TraitGroups actor={foe} editing />
      ) : (
        foe.traits.length > 0 && (
          <div class="traits">
            {foe.traits.map((trait) => (
              <TraitChip key={trait.name} actor={foe} trait={trait} />
            ))}
          </div>
        )
      )}
      <SfxList actor={foe} editing={editing.value} />
      <FoeButtons actor={foe}>{props.children}</FoeButtons>
    </article>
  );
}
