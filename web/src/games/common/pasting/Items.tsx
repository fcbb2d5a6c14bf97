// What a text was understood to hold, each beside its source, for the GM to tick and to correct.
import { type Signal, useSignal } from "@preact/signals";
import { messageOf } from "../../../api";
import { ObjectFields } from "../../../forms/Field";
import { initialValues, type Schema, type Values } from "../../../forms/schema";
import type { AdventureFound, ItemFound } from "../../../generated/api";
import { tableApi } from "../../../table/connection";
import { catalog } from "../../../table/state";
import { Button } from "../../../ui/Button";
import { Problem } from "../../../ui/Form";
import { Check, TextField } from "../../../ui/fields";
import { capitalised, grouped } from "../../../words";

const AT_A_TIME = 25;

/** What the GM has changed of one item. `now` is what its corrected source reads as. */
export interface Change {
  taken?: boolean;
  source?: string;
  entry?: Values;
  now?: ItemFound[];
}
export type Changes = Record<number, Change>;

export const isTaken = (item: ItemFound, changes: Changes) => changes[item.number]?.taken ?? item.taken;

/** As the moves take them. */
export function choicesOf(items: ItemFound[], changes: Changes) {
  const corrected = Object.entries(changes).flatMap(([number, { source, entry }]) =>
    source || entry ? [[number, { source, entry }]] : [],
  );
  const leave_out = items.flatMap((item) => (isTaken(item, changes) ? [] : item.number));
  return { leave_out, corrected: Object.fromEntries(corrected) };
}

export function Items({ items, changes }: { items: ItemFound[]; changes: Signal<Changes> }) {
  const [query, onlyDoubts] = [useSignal(""), useSignal(false)];
  const hasDoubts = (item: ItemFound) => item.unread.length > 0 || !item.taken;
  const found = items.filter(
    (item) =>
      item.name.toLowerCase().includes(query.value.trim().toLowerCase()) && (!onlyDoubts.value || hasDoubts(item)),
  );
  return (
    <div class="stack">
      {items.length > AT_A_TIME && (
        <>
          <input
            type="search"
            aria-label="Find an item by its name"
            placeholder="Find a name"
            value={query.value}
            onInput={(event) => (query.value = event.currentTarget.value)}
            onKeyDown={(event) => event.key === "Enter" && event.preventDefault()}
          />
          <Check
            label={`Only those that were not wholly read, or are left out (${items.filter(hasDoubts).length})`}
            value={onlyDoubts.value}
            onChange={(on) => (onlyDoubts.value = on)}
          />
        </>
      )}
      {grouped(found, (item) => item.kind).map(([kind, some]) => (
        <Kind key={kind} kind={kind} items={some} changes={changes} open={found.length <= AT_A_TIME} />
      ))}
    </div>
  );
}

function Kind({
  kind,
  items,
  changes,
  open,
}: {
  kind: string;
  items: ItemFound[];
  changes: Signal<Changes>;
  open: boolean;
}) {
  const [shown, isOpen] = [useSignal(AT_A_TIME), useSignal<boolean | null>(null)];
  const tickAll = (taken: boolean) => {
    const ticked = items
      .filter((item) => item.can_be_taken)
      .map(({ number }) => [number, { ...changes.value[number], taken }]);
    changes.value = { ...changes.value, ...Object.fromEntries(ticked) };
  };
  const count = items.filter((item) => isTaken(item, changes.value)).length;
  return (
    <details
      open={isOpen.value ?? open}
      onToggle={({ currentTarget }) =>
        currentTarget.open !== (isOpen.value ?? open) && (isOpen.value = currentTarget.open)
      }
    >
      <summary>
        {capitalised(kind)} ({count === items.length ? count : `${count} of ${items.length}`})
      </summary>
      {(isOpen.value ?? open) && (
        <div class="stack">
          {items.length > 3 && (
            <div class="row">
              <Button look="small" prefix={`${kind}:`} onClick={() => tickAll(count === 0)}>
                {count ? "Untick all" : "Tick all"}
              </Button>
            </div>
          )}
          {items.slice(0, shown.value).map((item) => (
            <Item
              key={item.number}
              item={item}
              change={changes.value[item.number] ?? {}}
              onChange={(change) => (changes.value = { ...changes.value, [item.number]: change })}
            />
          ))}
          {items.length > shown.value && (
            <Button onClick={() => (shown.value += 4 * AT_A_TIME)}>
              Show more of the other {items.length - shown.value}
            </Button>
          )}
        </div>
      )}
    </details>
  );
}

interface ItemProps {
  item: ItemFound;
  change: Change;
  onChange: (change: Change) => void;
}

function Item({ item, change, onChange }: ItemProps) {
  const isCorrecting = useSignal(false);
  const readings = change.now ?? [item];
  return (
    <article class="found" aria-label={item.name}>
      <header class="row">
        <fieldset class="grow" disabled={!readings.some((each) => each.can_be_taken)}>
          <Check
            label={String(change.entry?.name || (readings[0]?.name ?? item.name))}
            value={change.taken ?? item.taken}
            onChange={(taken) => onChange({ ...change, taken })}
          />
        </fieldset>
        <Button
          look="quiet small"
          prefix={`${item.name}:`}
          expanded={isCorrecting.value}
          onClick={() => (isCorrecting.value = !isCorrecting.value)}
        >
          Correct
        </Button>
      </header>
      {readings.map(({ source, unread, understood, remarks }, place) => (
        <div key={place} class="beside">
          <p class="written source">{marked(source, unread)}</p>
          <div>
            <p class="written">
              {change.entry ? "As you have set its fields." : understood || "This could not be read."}
            </p>
            {unread.length > 0 && !change.entry && <small>What is marked is not applied for you.</small>}
            {remarks.map((remark) => (
              <small key={remark}>{remark}</small>
            ))}
          </div>
        </div>
      ))}
      {isCorrecting.value && <Correcting item={item} change={change} onChange={onChange} />}
    </article>
  );
}

/** Words that cannot be found in the source as they stand follow it. */
function marked(source: string, unread: string[]) {
  const inside = unread.filter((words) => words && source.includes(words));
  const pattern = inside.map((words) => words.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&")).join("|");
  const parts = pattern ? source.split(new RegExp(`(${pattern})`)) : [source];
  const after = unread.filter((words) => !inside.includes(words)).flatMap((words) => [words, "\n"]);
  return [...parts.slice(0, -1), `${parts.at(-1)}${after.length ? "\n" : ""}`, ...after].map((part, place) =>
    place % 2 ? <mark key={place}>{part}</mark> : part,
  );
}

function Correcting({ item, change, onChange }: ItemProps) {
  const [text, problem] = [useSignal(change.source ?? item.to_correct), useSignal("")];
  const schema = catalog.value?.packs[item.pack]?.schema as (Schema & Values) | undefined;
  const readAgain = async () => {
    try {
      const query = new URLSearchParams({
        name: `${item.name.replaceAll("/", " ").slice(0, 190)}.txt`,
        scenes: "none",
      });
      const { items } = await tableApi<AdventureFound>(`/adventures/uploads?${query}`, new Blob([text.value]));
      problem.value = items.length ? "" : "Nothing can be read in that. Keep its name and its layout.";
      if (items.length) onChange({ source: text.value, now: items, taken: items.some((each) => each.can_be_taken) });
    } catch (error) {
      problem.value = messageOf(error);
    }
  };
  return (
    <div class="nested">
      <TextField
        label="Its text"
        help={
          item.to_correct
            ? "Reword what was not read, or mend a slip."
            : "It is too long to show. Paste the whole of it here, as it should be."
        }
        prose
        value={text.value}
        onChange={(typed) => (text.value = typed)}
      />
      <Problem text={problem.value} />
      <div class="row">
        <Button look="small" onClick={readAgain}>
          Read it again
        </Button>
        {schema && item.entry && !schema["x-all-rules"] && !change.entry && (
          <Button
            look="small"
            onClick={() =>
              onChange({
                ...change,
                entry: initialValues(schema, schema, change.now?.[0]?.entry ?? item.entry ?? {}),
                taken: true,
              })
            }
          >
            Set its fields by hand
          </Button>
        )}
        {(change.source || change.entry) && (
          <Button look="quiet small" onClick={() => onChange({})}>
            As it was
          </Button>
        )}
      </div>
      {schema && change.entry && (
        <ObjectFields
          schema={schema}
          root={schema}
          values={change.entry}
          onChange={(entry) => onChange({ ...change, entry })}
        />
      )}
    </div>
  );
}
