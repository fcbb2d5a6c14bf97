import { useSignal } from "@preact/signals";
import { Button } from "../../../ui/Button";
import { Dialog, useDialog } from "../../../ui/Dialog";
import { Form } from "../../../ui/Form";
import { Group, named, Select, TextField } from "../../../ui/fields";
import { toggled } from "../../../words";
import { torchlite } from "../hands";

export const peopleNames = () =>
  torchlite.pack("peoples").flatMap(({ name, kinds }) => [name, ...kinds.map((kind) => `${name} (${kind})`)]);
export const peopleOf = (written: string) => torchlite.entry("peoples", written.split(" (")[0]);
export const professionOf = (written: string) => torchlite.entry("professions", written);
export const namesIn = (pack: "professions" | "personas") => torchlite.pack(pack).map(({ name }) => name);

export function QuickCreation() {
  const { close } = useDialog();
  const form = useSignal({
    name: "",
    pronouns: "",
    people: "",
    profession: "",
    persona: "",
    people2: "",
    profession2: "",
  });
  const sfx = useSignal<string[]>([]);
  const { name, pronouns, persona, ...chosen } = form.value;
  const field = (key: keyof typeof form.value) => ({
    value: form.value[key],
    onChange: (value: string) => {
      form.value = { ...form.value, [key]: value };
      if (key in chosen) sfx.value = [];
    },
  });
  const peoples = [chosen.people, chosen.people2].filter(Boolean);
  const professions = [chosen.profession, chosen.profession2].filter(Boolean);
  const offered = [
    ...new Set([...peoples.map(peopleOf), ...professions.map(professionOf)].flatMap((each) => each?.sfx ?? [])),
  ];
  const optional = (names: string[]) => [{ value: "", name: "None" }, ...named(names)];
  const make = () =>
    torchlite.send("character.quick", { name, pronouns, peoples, professions, persona, sfx: sfx.value });
  return (
    <Dialog title="Quick creation" help="Three choices give you everything else.">
      <Form submit="Make the character" onSubmit={() => make().then(close)}>
        <TextField label="Name" required {...field("name")} />
        <TextField label="Pronouns" {...field("pronouns")} />
        <Select label="People" choices={named(peopleNames())} {...field("people")} />
        <Select label="Profession" choices={named(namesIn("professions"))} {...field("profession")} />
        <Select label="Persona" choices={named(namesIn("personas"))} {...field("persona")} />
        <details>
          <summary>A second people or profession</summary>
          <div class="nested">
            <Select label="Second people" choices={optional(peopleNames())} {...field("people2")} />
            <Select label="Second profession" choices={optional(namesIn("professions"))} {...field("profession2")} />
            <Group label="Three SFX" help="Pick none to have those of your first people and profession.">
              <div class="row">
                {offered.map((each) => (
                  <Button
                    key={each}
                    look="chip"
                    pressed={sfx.value.includes(each)}
                    onClick={() => (sfx.value = toggled(sfx.value, each))}
                  >
                    {each}
                  </Button>
                ))}
              </div>
            </Group>
          </div>
        </details>
      </Form>
    </Dialog>
  );
}
