import type { ComponentChildren } from "preact";
import { isGm } from "../../../table/state";
import { Dialog, openDialog } from "../../../ui/Dialog";
import { ConditionCard } from "../Cards";
import { type Creature, creatureById, tb } from "../hands";
import { Chip, OfferChip } from "../parts";

function SetConditions({ id }: { id: string }) {
  const creature = creatureById(id);
  return (
    <Dialog title={`${creature?.name}: conditions`} help="Tap one to give it or to lift it. No test is made.">
      <div class="row">
        {tb.pack("conditions").map(({ name }) => {
          const held = !!creature?.conditions.includes(name);
          const flip = () => tb.move("condition.set", { creature: id, condition: name, held: !held });
          return (
            <Chip key={name} on={held} onClick={flip}>
              {name}
            </Chip>
          );
        })}
      </div>
    </Dialog>
  );
}

/** `children` are more chips for its row. */
export function Conditions({
  creature,
  brief,
  children,
}: {
  creature: Creature;
  brief?: boolean;
  children?: ComponentChildren;
}) {
  const held = tb.pack("conditions").filter((each) => creature.conditions.includes(each.name));
  const own = { actor: creature.id };
  return (
    <>
      {!brief && held.length > 0 && (
        <div class="tb-cards">
          {held.map((each) => (
            <ConditionCard key={each.name} condition={each} />
          ))}
        </div>
      )}
      <div class="row tb-optional">
        {brief &&
          held.map((each) => (
            <span key={each.name} class={`tag ${each.grind ? "tb-bad" : ""}`}>
              {each.name}
            </span>
          ))}
        <OfferChip offer={tb.offer("eat", own)} />
        <OfferChip offer={tb.offer("recover", own)} explained />
        <OfferChip offer={tb.offer("nature.recover", own)} explained />
        {children}
        {isGm.value && <Chip onClick={() => openDialog(<SetConditions id={creature.id} />)}>Conditions…</Chip>}
      </div>
    </>
  );
}
