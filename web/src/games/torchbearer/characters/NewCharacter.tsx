import { Forecast } from "../../../forms/Forecast";
import { ImportCharacter } from "../../../table/files";
import { isGm } from "../../../table/state";
import { useDraft } from "../../../table/useDraft";
import { Button } from "../../../ui/Button";
import { Dialog, openDialog, useDialog } from "../../../ui/Dialog";
import { Form } from "../../../ui/Form";
import { named, Segments, Select, TextField } from "../../../ui/fields";
import { StandIn } from "../../../ui/StandIn";
import { capitalised } from "../../../words";
import { AddCharacter } from "../../common/characters/AddCharacter";
import { entryOf, tb } from "../hands";

const BLANK = {
  name: "",
  calling: "",
  home: "",
  social: "",
  specialty: "",
  wise: "",
  belief: "",
  goal: "",
  instinct: "",
};
const WORDS = { belief: "Beliefs", goal: "Goals", instinct: "Instincts" } as const;

function Guided() {
  const { close } = useDialog();
  const [draft, done] = useDraft("adventurer", { ...BLANK, will: 4, spell: null as string | null });
  const set = (change: Partial<typeof draft.value>) => (draft.value = { ...draft.value, ...change });
  const { will, spell } = draft.value;
  const calling = tb.entry("classes", draft.value.calling);
  const splits = calling?.will === null;
  const spells = tb
    .pack("spells")
    .filter((each) => calling?.casts && each.circle === 1 && each.prayer === (calling.casts === "prayers"));
  const firstSpell = (entryOf(spells, spell) ?? spells[0])?.name ?? null;
  const choices = { ...draft.value, will: splits ? will : null, spell: firstSpell };
  const ready = choices.calling && choices.home && choices.social && choices.specialty;
  const preview = tb.usePreview("character.create", ready ? { choices: { ...choices, name: "?", wise: "?" } } : null);
  const field = (key: keyof typeof BLANK) => ({
    label: capitalised(key),
    value: draft.value[key],
    onChange: (value: string) => set({ [key]: value }),
  });
  const ideas = (name: string) => tb.entry("ideas", name)?.entries;
  const names = (entries: { name: string }[]) => named(entries.map((each) => each.name));
  const skills = tb.pack("skills");
  return (
    <Dialog title="Make an adventurer" help="Home, social and specialty skills each open at 2, or add 1 up to 4.">
      <Form submit="Join the party" onSubmit={() => tb.send("character.create", { choices }).then(done).then(close)}>
        <TextField {...field("name")} required />
        <Select
          {...field("calling")}
          label="Class"
          choices={names(tb.pack("classes"))}
          help={calling && `${calling.trait}. Nature: ${calling.descriptors.join(", ")}.`}
        />
        {splits && (
          <Segments
            label="Will and Health"
            choices={[2, 3, 4, 5, 6].map((value) => ({ value, name: `${value} / ${calling.points - value}` }))}
            value={will}
            onChange={(value) => set({ will: value })}
          />
        )}
        <Select {...field("home")} label="Home skill" choices={names(skills)} />
        <Select {...field("social")} label="Social skill" choices={names(skills.filter((each) => each.social))} />
        <Select {...field("specialty")} choices={names(skills)} />
        {spells.length > 0 && (
          <Select<string | null>
            label="First spell"
            choices={names(spells)}
            help={entryOf(spells, firstSpell)?.about}
            value={firstSpell}
            onChange={(name) => set({ spell: name })}
          />
        )}
        {preview.value && <Forecast preview={preview.value} />}
        <TextField
          {...field("wise")}
          required
          suggestions={ideas("Wises")}
          help="What you know well, as in Rope-wise."
        />
        {(["belief", "goal", "instinct"] as const).map((key) => (
          <TextField key={key} {...field(key)} suggestions={ideas(WORDS[key])} />
        ))}
      </Form>
    </Dialog>
  );
}

function Choices() {
  const { close } = useDialog();
  const seated = (name: string) => entryOf(tb.all("character"), name);
  const take = async (name: string) => (await tb.move("character.ready", { name })) && close();
  return (
    <div class="stack">
      <div class="tiles">
        {tb.pack("ready characters").map((ready) => (
          <Button key={ready.name} look="tile" onClick={() => take(ready.name)}>
            <strong>{ready.name}</strong>
            <small>
              {ready.calling}. “{ready.belief}”
            </small>
            {seated(ready.name) ? (
              <span class="tag hot">
                {seated(ready.name)?.owner || isGm.value ? "Already at the table" : "Take over from the GM"}
              </span>
            ) : (
              <StandIn of={ready} />
            )}
          </Button>
        ))}
      </div>
      <div class="row">
        <Button onClick={() => openDialog(<Guided />)}>Make my own</Button>
        <Button icon="dice" onClick={async () => (await tb.move("character.random", {})) && close()}>
          Roll one up
        </Button>
        <ImportCharacter />
      </div>
    </div>
  );
}

export function NewCharacter({ first }: { first: boolean }) {
  return (
    <AddCharacter first={first}>
      <Choices />
    </AddCharacter>
  );
}
