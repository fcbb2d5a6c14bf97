// The form: who fights whom, and what the GM wants to know.
import type { Choices, Fighter } from "../generated/api";
import { common } from "../table/hands";
import { Button } from "../ui/Button";
import { Group, NumberField, named, Segments, Select } from "../ui/fields";
import { toggled } from "../words";
import { type Draft, foesOf, type Variation } from "./draft";

interface Props {
  draft: Draft;
  choices: Choices;
  /** One that the table does not have, such as a rule that is still being written. */
  brought?: Variation;
  set: (changes: Partial<Draft>) => void;
}

const QUESTIONS = [
  { value: "try", name: "Try it" },
  { value: "compare", name: "Compare" },
  { value: "balance", name: "Balance" },
] as const;
const CHANGES = [
  { value: "rule", name: "A rule or option" },
  { value: "item", name: "An item" },
  { value: "foe", name: "One more foe" },
] as const;
const PRECISIONS = [
  { value: 100, name: "100, to ±10 points" },
  { value: 400, name: "400, to ±5" },
  { value: 2500, name: "2,500, to ±2" },
];

export function Setup(props: Props) {
  const { draft, choices, set } = props;
  const scenes = common.all("prepared-scene").map(({ id, title }) => ({ value: id as string | null, name: title }));
  const pickScene = (scene: string | null) => {
    const foes = foesOf(scene);
    set({ scene, foes, present: scene ? [] : draft.present, foe: foes[0]?.name ?? draft.foe });
  };
  return (
    <>
      <Segments
        label="Question"
        choices={[...QUESTIONS]}
        value={draft.question}
        onChange={(question) => set({ question })}
      />
      {draft.question === "compare" && <Change {...props} />}
      {draft.question === "balance" && (
        <div class="pair">
          <Select
            label="How many of"
            choices={named(choices.bestiary)}
            value={draft.foe}
            onChange={(foe) => set({ foe })}
          />
          <NumberField
            label="For this % to win"
            required
            min={1}
            max={99}
            value={draft.percent}
            onChange={(percent) => set({ percent })}
          />
        </div>
      )}
      <Sides label="The party" all={choices.party} picked={draft.party} onChange={(party) => set({ party })} />
      {scenes.length > 0 && (
        <Select
          label="Where"
          choices={[{ value: null, name: "The table as it stands" }, ...scenes]}
          value={draft.scene}
          onChange={pickScene}
        />
      )}
      {choices.present.length > 0 && (
        <Sides
          label="Foes on the table"
          all={choices.present}
          picked={draft.present}
          onChange={(present) => set({ present })}
        />
      )}
      <Arrivals {...props} />
      {choices.ways.length > 1 && (
        <Select
          label="Kind of fight"
          choices={named(choices.ways)}
          value={draft.way}
          onChange={(way) => set({ way })}
        />
      )}
      <Segments
        label="Fights to play"
        choices={PRECISIONS.filter(({ value }) => value <= choices.most_fights)}
        value={draft.fights}
        onChange={(fights) => set({ fights })}
      />
    </>
  );
}

function Sides(props: { label: string; all: Fighter[]; picked: string[]; onChange: (ids: string[]) => void }) {
  const { label, all, picked, onChange } = props;
  return (
    <Group label={label} help={all.length ? undefined : "Nobody at this table can fight yet. Add a character first."}>
      <div class="row">
        {all.map(({ id, name, hidden }) => (
          <Button key={id} look="chip" pressed={picked.includes(id)} onClick={() => onChange(toggled(picked, id))}>
            {hidden ? `${name} (hidden)` : name}
          </Button>
        ))}
      </div>
    </Group>
  );
}

function Arrivals({ draft: { foes, foe, question }, choices, set }: Props) {
  const recount = (place: number, count: number | undefined) =>
    set({ foes: foes.map((each, at) => (at === place ? { ...each, count } : each)) });
  return (
    <Group label="Foes from the bestiary">
      <ul class="list">
        {foes.map(({ name, count }, place) => (
          <li key={`${place} ${name}`}>
            <span class="grow">{name}</span>
            {question === "balance" && name === foe ? (
              <small>To be found</small>
            ) : (
              <input
                type="number"
                class="count"
                aria-label={`How many: ${name}`}
                required
                min={1}
                value={count ?? ""}
                onInput={({ currentTarget: { value } }) => recount(place, value ? Number(value) : undefined)}
              />
            )}
            <Button
              look="quiet"
              icon="close"
              label={`Leave out ${name}`}
              onClick={() => set({ foes: foes.toSpliced(place, 1) })}
            />
          </li>
        ))}
      </ul>
      <select
        aria-label="Add a foe"
        onChange={({ currentTarget: menu }) => {
          set({ foes: [...foes, { name: menu.value, count: 1 }], foe: foe || menu.value });
          menu.value = "";
        }}
      >
        <option value="">Add a foe…</option>
        {choices.bestiary.map((name) => (
          <option key={name} value={name} disabled={foes.some((each) => each.name === name)}>
            {name}
          </option>
        ))}
      </select>
    </Group>
  );
}

function Change({ draft, choices, brought, set }: Props) {
  const variations = [
    ...(brought ? [brought] : []),
    ...choices.variations.filter(({ label }) => label !== brought?.label),
  ];
  const { items: carried = [], gifts = [] } = choices.party.find(({ id }) => id === draft.character) ?? {};
  const items = [
    ...carried.map((value) => ({ value, name: `Without ${value}` })),
    ...gifts.map((value) => ({ value, name: `With ${value}` })),
  ];
  return (
    <>
      <Segments
        label="What differs"
        choices={[...CHANGES]}
        value={draft.change}
        onChange={(change) => set({ change })}
      />
      {draft.change === "rule" && (
        <Select
          label="The second version"
          choices={named(variations.map(({ label }) => label))}
          value={draft.variation?.label ?? ""}
          onChange={(label) => set({ variation: variations.find((each) => each.label === label) })}
        />
      )}
      {draft.change === "item" && (
        <div class="pair">
          <Select
            label="Who"
            choices={choices.party.map(({ id, name }) => ({ value: id, name }))}
            value={draft.character}
            onChange={(character) => set({ character, item: "" })}
          />
          <Select label="Item" choices={items} value={draft.item} onChange={(item) => set({ item })} />
        </div>
      )}
      {draft.change === "foe" && (
        <Select label="One more" choices={named(choices.bestiary)} value={draft.foe} onChange={(foe) => set({ foe })} />
      )}
    </>
  );
}
