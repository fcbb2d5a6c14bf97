import type { Character, Item } from "../../../generated/torchbearer";
import { controls } from "../../../table/state";
import { Button } from "../../../ui/Button";
import { Dialog, openDialog, useDialog } from "../../../ui/Dialog";
import { capitalised } from "../../../words";
import { ArmourCard, WeaponCard } from "../Cards";
import { tb } from "../hands";
import { Chip, Section } from "../parts";

const PLACES: Record<string, string> = { hands: "Hands (worn)", carried: "Hands (held)" };
const placeName = (place: string) => PLACES[place] ?? capitalised(place);

function ItemCard({ item }: { item: Item }) {
  const [weapon, armour] = [tb.entry("weapons", item.weapon), tb.entry("armour", item.armour)];
  if (weapon) return <WeaponCard weapon={weapon} name={item.name} />;
  return armour ? <ArmourCard armour={armour} damage={item.damage} /> : null;
}

interface UseProps {
  move: "light.kindle" | "eat" | "armour.repair" | "item.refill" | "item.use" | "item.drop";
  args: { hero: string; item?: string; feed?: string };
  /** It is left out when the rules forbid it, and gives no reason. */
  quiet?: boolean;
  children: string;
}

/** An offer for every use of every item would slow each screen, so these ask once the item is open. */
function Use({ move, args, quiet, children }: UseProps) {
  const { close } = useDialog();
  const { value, error } = tb.usePreview(move, args);
  if (quiet && !value) return null;
  return (
    <Button look="chip" reason={error} onClick={async () => (await tb.move(move, args)) && close()}>
      {children}
    </Button>
  );
}

function Handling({ hero, item }: { hero: Character; item: Item }) {
  const { close } = useDialog();
  const it = { hero: hero.id, item: item.id };
  const places = (tb.usePreview("item.move", controls(hero) ? it : null).value?.choices ?? []) as Item["place"][];
  const then = (made: Promise<boolean>) => made.then((done) => done && close());
  const edible = item.tags.includes("food") || item.tags.includes("water");
  const friends = [...tb.all("character"), ...tb.all("companion")].filter(({ id }) => id !== hero.id);
  const notes = [
    item.about,
    item.spell_book && `In it: ${(item.pages ?? hero.book).join(", ") || "nothing"}. Its spells go wherever it goes.`,
    item.came_with && "It is a clone’s copy, and will vanish with the clone.",
    item.spent.length > 0 && `Used this phase: ${item.spent.join(", ")}.`,
    item.lost.length > 0 && `Gone for good: ${item.lost.join(", ")}.`,
    item.stand_in && "Its price, and any slots that the rules do not give, are stand-ins.",
  ];
  return (
    <Dialog title={item.name} help={notes.filter(Boolean).join(" ")}>
      <div class="stack">
        <div class="tb-cards">
          <ItemCard item={item} />
        </div>
        {controls(hero) && (
          <div class="row">
            {item.light && (
              <Use move="light.kindle" args={it}>
                Light it
              </Use>
            )}
            {edible && (
              <Use move="eat" args={it}>
                Eat or drink
              </Use>
            )}
            {(edible ? friends : []).map(({ id, name }) => (
              <Use key={id} move="eat" args={{ ...it, feed: id }} quiet>
                {`Feed ${name}`}
              </Use>
            ))}
            {item.tags.includes("water") && (
              <Use move="item.refill" args={it} quiet>
                Fill with water
              </Use>
            )}
            {item.damage === "broken" && (
              <Use move="armour.repair" args={it}>
                Repair
              </Use>
            )}
            {places.map((place) => (
              <Chip key={place} onClick={() => then(tb.move("item.move", { ...it, place }))}>
                To {placeName(place).toLowerCase()}
              </Chip>
            ))}
            {item.uses > 1 && (
              <Use move="item.use" args={it}>
                Use one up
              </Use>
            )}
            <Chip onClick={() => tb.ask("item.give", it)}>Hand over…</Chip>
            <Use move="item.drop" args={it}>
              Drop
            </Use>
          </div>
        )}
      </div>
    </Dialog>
  );
}

export function Inventory({ hero }: { hero: Character }) {
  const armour = hero.items.filter((item) => hero.armour_worn.includes(item.id));
  return (
    <Section title="Inventory">
      <ul class="tb-slots">
        {hero.inventory.map(({ place, used, room }) => (
          <li key={place}>
            <small class={used > room ? "tb-bad" : ""}>
              {placeName(place)} {used}/{room}
            </small>
            <span class="row">
              {hero.items
                .filter((item) => item.place === place)
                .map((item) => (
                  <Chip key={item.id} onClick={() => openDialog(<Handling hero={hero} item={item} />)}>
                    {item.name}
                    {item.uses > 1 && ` ×${item.uses}`}
                    {item.cash > 0 && ` ${item.cash}D`}
                    {item.fault && <em class="tb-bad">{item.fault}</em>}
                    {item.came_with && <em>copy</em>}
                  </Chip>
                ))}
              {place === "carried" &&
                hero.burning.map((light, at) => (
                  <span key={at} class="tag hot">
                    {light} burning
                  </span>
                ))}
            </span>
          </li>
        ))}
      </ul>
      {controls(hero) && (
        <div class="row">
          <Chip onClick={() => tb.ask("item.take", { hero: hero.id })}>Take gear…</Chip>
          <Chip onClick={() => tb.ask("item.loot", { hero: hero.id })}>Take loot…</Chip>
        </div>
      )}
      {armour.length > 0 && (
        <div class="tb-cards">
          {armour.map((item) => (
            <ItemCard key={item.id} item={item} />
          ))}
        </div>
      )}
    </Section>
  );
}
