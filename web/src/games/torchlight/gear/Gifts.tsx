import { useSignal } from "@preact/signals";
import { Button } from "../../../ui/Button";
import { Dialog, useDialog } from "../../../ui/Dialog";
import { named, Segments, Select } from "../../../ui/fields";
import { byName, party, torchlight } from "../hands";

const SHELVES = [
  { value: "gear", name: "Gear" },
  { value: "weapons", name: "Weapon" },
  { value: "armour", name: "Armour" },
  { value: "skills", name: "Skill or feat" },
] as const;

/** The GM hands out an entry. The table's own come first, as they are the likeliest gifts. */
export function Gifts() {
  const { close } = useDialog();
  const to = useSignal(party()[0]?.id ?? "");
  const shelf = useSignal<(typeof SHELVES)[number]["value"]>("gear");
  const [picked, weapon] = [useSignal(""), useSignal("")];
  const names = torchlight
    .pack(shelf.value)
    .map(({ name }) => name)
    .toReversed();
  const name = names.includes(picked.value) ? picked.value : (names[0] ?? "");
  const skill = { fighter: to.value, skill: name };
  const isSkill = shelf.value === "skills";
  const weapons = torchlight.usePreview("skill.give", isSkill ? skill : null).value?.choices ?? [];
  const favors = weapons.length > 0;
  const give = async () => {
    const given = isSkill
      ? torchlight.move("skill.give", { ...skill, weapon: favors ? weapon.value : "" })
      : torchlight.move("gear.add", { character: to.value, item: name });
    if (await given) close();
  };
  return (
    <Dialog title="Give an item or a feat" help="Write new ones under Game data. A feat’s prerequisites are waived.">
      <div class="tl-gift">
        <Select label="To" choices={byName(party())} value={to.value} onChange={(id) => (to.value = id)} />
        <Segments label="Kind" choices={[...SHELVES]} value={shelf.value} onChange={(kind) => (shelf.value = kind)} />
        <Select label="What" choices={named(names)} value={name} onChange={(each) => (picked.value = each)} />
        {favors && (
          <Select
            label="Favored weapon"
            choices={named(weapons)}
            value={weapon.value}
            onChange={(each) => (weapon.value = each)}
          />
        )}
        <div class="row end">
          <Button look="primary" disabled={!to.value} onClick={give}>
            Give
          </Button>
        </div>
      </div>
    </Dialog>
  );
}
