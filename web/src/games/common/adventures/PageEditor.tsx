// Editing a scene or a note. What is typed is kept in this browser until it is saved or thrown away.
import { signal, useSignal } from "@preact/signals";
import { useEffect, useId, useRef } from "preact/hooks";
import { ObjectFields } from "../../../forms/Field";
import { initialValues, type Schema } from "../../../forms/schema";
import type { PrepInfo } from "../../../generated/api";
import type { Adventure, Image, PreparedScene } from "../../../generated/common";
import { forget, recall, remember } from "../../../saved";
import { credentials, tableApi } from "../../../table/connection";
import { common } from "../../../table/hands";
import { isNarrow } from "../../../table/layout";
import { labelOf, ofKind } from "../../../table/state";
import { Button } from "../../../ui/Button";
import { FileButton } from "../../../ui/FileButton";
import { Form } from "../../../ui/Form";
import { Check, Group, NumberField, named, Select, TextField } from "../../../ui/fields";
import { toast } from "../../../ui/Toast";
import { useLoad } from "../../../ui/useLoad";
import { same } from "../../../words";
import { packEntries } from "../game_data/packs";
import { nameOf } from "../pictures/Picture";
import { PICTURES } from "../pictures/taking";
import { addPicture, onPictureAdded } from "./Pictures";
import { type Page, those } from "./pages";

type Fields = Pick<PreparedScene, "title" | "text" | "read_aloud" | "foes" | "settings">;
type Foes = Fields["foes"];

/** Only the fields that were touched, each beside what it was then. */
export interface Draft {
  typed: Partial<Fields>;
  was: Partial<Fields>;
}

const keyOf = (page: Page) => `draft.${credentials.table}.gm.${page.id}`;
const drafted = signal(0);
export const hasADraft = (page: Page) => drafted.value >= 0 && !!recall(keyOf(page), null);

/** False if the browser has no room for it. */
export function keepDraft(page: Page, draft: Draft): boolean {
  const isKept = remember(keyOf(page), draft);
  drafted.value = drafted.peek() + 1;
  return isKept;
}

export const usePrepInfo = () => useLoad("once", () => tableApi<PrepInfo>("/prep")).value;

interface Props {
  adventure: Adventure;
  page: Page;
  onDone: (thrownAway?: Draft) => void;
}

export function PageEditor({ adventure, page, onDone }: Props) {
  const info = usePrepInfo();
  const draft = useSignal(recall<Draft>(keyOf(page), { typed: {}, was: {} }));
  const isKept = useRef(true);
  useEffect(() => {
    // A phone's keyboard would cover a page that the GM has only come back to.
    if (isNarrow.peek() && hasADraft(page)) return;
    if (!document.activeElement?.matches("input, textarea, select"))
      document.querySelector<HTMLElement>(".prep textarea")?.focus({ preventScroll: true });
  }, []);
  const saved = page as unknown as Fields;
  const { typed, was } = draft.value;
  const now = { ...saved, ...typed };
  const set = (changes: Partial<Fields>) => {
    const before = Object.fromEntries(Object.keys(changes).map((name) => [name, saved[name as keyof Fields]]));
    const isFirst = !Object.keys(draft.value.typed).length;
    draft.value = { typed: { ...draft.value.typed, ...changes }, was: { ...before, ...draft.value.was } };
    const kept = isFirst ? keepDraft(page, draft.value) : remember(keyOf(page), draft.value);
    if (isKept.current && !kept)
      toast("This browser has no room to keep what you type. Save before you leave the page.");
    isKept.current = kept;
  };
  const finish = (thrownAway?: Draft) => {
    forget(keyOf(page));
    drafted.value++;
    onDone(thrownAway);
  };
  const names = Object.keys(typed) as (keyof Fields)[];
  const isOvertaken = names.some((name) => ![was[name], typed[name]].some((each) => same(each, saved[name])));
  const save = () =>
    common.send("page.edit", { page: page.id, ...typed, expect: String(page.edition) }).then(() => finish());
  const schema = info?.settings as Schema | undefined;
  const prose = (label: string, name: "text" | "read_aloud", rows: number) => (
    <Prose
      adventure={adventure}
      label={label}
      rows={rows}
      most={info?.longest_text}
      value={now[name]}
      onChange={(text) => set({ [name]: text })}
    />
  );
  // The warning stays beside Save, which is always in sight.
  const actions = (
    <>
      {isOvertaken && (
        <p class="banner" role="status">
          This page has been changed elsewhere since you began. Saving replaces that change.
        </p>
      )}
      <Button look="quiet" onClick={() => finish(names.length ? draft.value : undefined)}>
        {names.length ? "Throw away my changes" : "Cancel"}
      </Button>
    </>
  );
  return (
    <Form submit="Save" onSubmit={save} actions={actions}>
      <TextField label="Title" required value={now.title} onChange={(title) => set({ title })} />
      {page.kind === "prepared-scene" ? (
        <>
          {prose("To read aloud", "read_aloud", 5)}
          {prose("For you alone", "text", 12)}
          {info?.bestiary && <FoeFields pack={info.bestiary} value={now.foes} onChange={(foes) => set({ foes })} />}
          {schema && (
            <ObjectFields
              schema={schema}
              root={schema}
              values={initialValues(schema, schema, now.settings)}
              onChange={(settings) => set({ settings })}
            />
          )}
        </>
      ) : (
        prose("Text", "text", 22)
      )}
      <p class="help">
        Write in Markdown: # for a heading, - for a list, **bold** and [[a page’s title]]. In your own text, a quote
        (&gt;) is a box to read aloud later. You can paste or drop a picture.
      </p>
    </Form>
  );
}

interface ProseProps {
  adventure: Adventure;
  label: string;
  rows: number;
  most?: number;
  value: string;
  onChange: (text: string) => void;
}

function Prose({ adventure, label, rows, most = Number.POSITIVE_INFINITY, value, onChange }: ProseProps) {
  const [id, area] = [useId(), useRef<HTMLTextAreaElement>(null)];
  const insert = (text: string) => {
    const box = area.current;
    if (!box) return;
    box.setRangeText(text, box.selectionStart, box.selectionEnd, "end");
    box.focus();
    onChange(box.value);
  };
  const embed = (name: string) => insert(`\n![[${name}.webp]]\n`);
  const pages = those<Page>([...adventure.scenes, ...adventure.notes]).map(({ title }) => title);
  const targets = [...pages, ...ofKind("character").map(labelOf)].map((name) => ({
    name,
    value: `[[${name.replace(/[[\]|#]/g, "")}]]`,
  }));
  const pictures = those<Image>(adventure.pictures)
    .map(nameOf)
    .map((name) => ({
      name: `Picture: ${name}`,
      value: `![[${name}.webp]]`,
    }));
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <textarea
        id={id}
        ref={area}
        rows={rows}
        value={value}
        onFocus={() => (onPictureAdded.value = embed)}
        onInput={(event) => onChange(event.currentTarget.value)}
      />
      {value.length > most * 0.9 && (
        <small>
          {value.length.toLocaleString("en")} of the {most.toLocaleString("en")} characters that a page may have.
        </small>
      )}
      <div class="row inserts">
        <select
          aria-label={`${label}: insert a link`}
          value=""
          onChange={({ currentTarget: list }) => [insert(list.value), (list.value = "")]}
        >
          <option value="">Insert a link…</option>
          {[...targets, ...pictures].map(({ name, value: written }) => (
            <option key={written} value={written}>
              {name}
            </option>
          ))}
        </select>
        <FileButton
          look="button small"
          label="Add a picture"
          accept={PICTURES}
          take={(file) => {
            onPictureAdded.value = embed;
            return addPicture(adventure, file);
          }}
        />
      </div>
    </div>
  );
}

function FoeFields({ pack, value, onChange }: { pack: string; value: Foes; onChange: (foes: Foes) => void }) {
  const names = packEntries(pack).map(({ name }) => name);
  return (
    <Group label="Foes">
      {value.map((foe, index) => {
        const set = (changes: object) => onChange(value.with(index, { ...foe, ...changes }));
        return (
          <fieldset key={index} class="row scene-foe" aria-label={foe.name}>
            <strong class="grow">{foe.name}</strong>
            <NumberField
              label="How many"
              min={1}
              max={30}
              required
              value={foe.count}
              onChange={(count) => set({ count })}
            />
            <Check label="Hidden" value={foe.hidden} onChange={(hidden) => set({ hidden })} />
            <Button
              look="quiet"
              icon="close"
              label={`Remove ${foe.name}`}
              onClick={() => onChange(value.toSpliced(index, 1))}
            />
          </fieldset>
        );
      })}
      <Select
        label="Add a foe"
        choices={[{ value: "", name: "From the bestiary…" }, ...named(names.toSorted())]}
        value=""
        onChange={(name) => name && onChange([...value, { name, count: 1, hidden: false }])}
      />
    </Group>
  );
}
