import type { ComponentChildren } from "preact";
import { controls, isGm } from "../../table/state";
import { Dialog, openDialog } from "../../ui/Dialog";
import { ConditionCard } from "./Cards";
import { type Creature, creatureById, phase, tb } from "./hands";
import { Chip } from "./parts";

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
  const resting = phase() !== "adventure" && controls(creature) && creature.kind !== "monster";
  const meal = creature.items.find(
    (item) => !item.damage && item.tags.some((tag) => tag === "food" || tag === "water"),
  );
  const hungry =
    creature.kind === "character" && controls(creature) && creature.conditions.includes("Hungry and Thirsty");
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
        {hungry && meal && (
          <Chip onClick={() => tb.move("eat", { hero: creature.id, item: meal.id })}>Eat or drink</Chip>
        )}
        {resting && held.some((each) => each.ability) && (
          <Chip onClick={() => tb.move("recover", { creature: creature.id })}>Recover</Chip>
        )}
        {resting && creature.kind === "character" && creature.tax > 0 && (
          <Chip onClick={() => tb.move("nature.recover", { hero: creature.id })}>Recover Nature</Chip>
        )}
        {children}
        {isGm.value && <Chip onClick={() => openDialog(<SetConditions id={creature.id} />)}>Conditions…</Chip>}
      </div>
    </>
  );
}
