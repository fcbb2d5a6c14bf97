// What a file would become, before anything is added.
import { type Signal, useSignal } from "@preact/signals";
import type { VNode } from "preact";
import type { AdventureFound } from "../../../generated/api";
import type { Adventure } from "../../../generated/common";
import { tableApi } from "../../../table/connection";
import { isNarrow } from "../../../table/layout";
import { upload } from "../../../table/outbox";
import { Button } from "../../../ui/Button";
import { Dialog, useDialog } from "../../../ui/Dialog";
import { Form, Problem } from "../../../ui/Form";
import { Check, named, Select, TextField } from "../../../ui/fields";
import { useLoad } from "../../../ui/useLoad";
import { counted, listed } from "../../../words";
import { type Changes, choicesOf, Items, isTaken } from "../pasting/Items";
import { place } from "./place";

const SPLITS = [
  ...["#", "##", "###", "####"].map((value) => ({ value, name: `Each ${value} heading of the main file` })),
  { value: "files", name: "Each file" },
  { value: "none", name: "Nothing: these are all notes" },
];

interface Choices {
  scenes?: string;
  main?: string;
  folder?: string;
  chapter?: string;
}

interface Props {
  file: File;
  onAdded?: () => void;
  /** What to show if the text holds no item. */
  otherwise?: VNode;
}

export function LookOver({ file, onAdded, otherwise }: Props) {
  const { close } = useDialog();
  const [choices, name, changes] = [useSignal<Choices>({}), useSignal(""), useSignal<Changes>({})];
  const wantsPages = useSignal<boolean | null>(null);
  const called = name.value.trim();
  const query = new URLSearchParams({ name: file.name.slice(-200), ...choices.value, ...(called ? { called } : {}) });
  const load = () => tableApi<AdventureFound>(`/adventures/uploads?${query}`, file);
  const { value: found, error, stale } = useLoad(`${query}`, load, called ? 800 : 0);
  const title = file.name.replace(/\.txt$/, "");
  if (!found) {
    return (
      <Dialog title={title} look="wide">
        {error ? <Problem text={error} /> : <p role="status">Reading it…</p>}
        {error && Object.keys(choices.value).length > 0 && <Button onClick={() => (choices.value = {})}>Back</Button>}
      </Dialog>
    );
  }
  if (otherwise && !found.items.length) return otherwise;
  const hasPages = wantsPages.value ?? found.is_an_adventure;
  const taken = found.items.filter((item) => isTaken(item, changes.value)).length;
  const add = async () => {
    if (stale) throw new Error("It is being read again. Look at the result first.");
    const chosen = choicesOf(found.items, changes.value);
    const { put } = await (hasPages
      ? upload("adventure.upload", file, { ...choices.value, ...chosen, name: called || undefined })
      : upload("paste.add", file, { folder: choices.value.folder, ...chosen }));
    const added = put.find((piece) => piece.kind === "adventure") as Adventure | undefined;
    // A phone shows the list or a page, and the list tells more of what has arrived.
    if (added) place.value = { adventure: added.id, page: isNarrow.value ? undefined : added.scenes[0] };
    onAdded?.();
    close();
  };
  const submit = !hasPages
    ? `Add ${counted(taken, "item")}`
    : found.updates
      ? `Update ${found.name}`
      : "Add this adventure";
  const pages = Object.entries(hasPages ? { scene: found.scenes, note: found.notes, picture: found.pictures } : {});
  const counts = [
    ...pages.flatMap(([noun, some]) => (some.length ? counted(some.length, noun) : [])),
    ...(found.items.length ? [`${counted(found.items.length, "item")} in its text`] : []),
  ];
  return (
    <Dialog title={title} look="wide">
      <Form submit={submit} onSubmit={add}>
        <p role="status">
          <strong>{stale ? "Reading it again…" : `${listed(counts) || "Nothing"}.`}</strong>
        </p>
        {!found.items.length && !found.scenes.length && (
          <p class="help">
            No scene, stat block or table was recognised, so this would be kept as it is, for you to read.
          </p>
        )}
        {found.items.length > 0 && (
          <Check
            label="Keep its text as an adventure, with scenes and notes"
            value={hasPages}
            onChange={(on) => (wantsPages.value = on)}
          />
        )}
        {hasPages && (
          <TextField
            label="Its name"
            placeholder={found.name}
            value={name.value}
            onChange={(text) => (name.value = text)}
          />
        )}
        {hasPages && <Outline found={found} choices={choices} onNewFolder={() => (changes.value = {})} />}
        <Items items={found.items} changes={changes} />
      </Form>
    </Dialog>
  );
}

function Outline({
  found,
  choices,
  onNewFolder,
}: {
  found: AdventureFound;
  choices: Signal<Choices>;
  onNewFolder: () => void;
}) {
  const choose = (changes: Choices) => (choices.value = { ...choices.value, ...changes });
  const { folder = "", scenes = found.split } = choices.value;
  const within = found.files.filter((path) => !folder || path.startsWith(`${folder}/`));
  const folders = new Set(
    found.files.flatMap((path) =>
      path
        .split("/")
        .slice(0, -1)
        .map((_, end, parts) => parts.slice(0, end + 1).join("/")),
    ),
  );
  return (
    <>
      {folders.size > 0 && (
        <Select
          label="Read"
          choices={[{ value: "", name: "The whole zip" }, ...named([...folders])]}
          value={folder}
          onChange={(chosen) => {
            choices.value = { folder: chosen };
            onNewFolder();
          }}
        />
      )}
      {found.chapters.length > 0 && (
        <Select
          label="The adventure is"
          choices={[{ value: "", name: "The whole text" }, ...named(found.chapters)]}
          value={found.chapter}
          onChange={(chapter) => choose({ chapter })}
        />
      )}
      <Select label="A scene is" choices={SPLITS} value={scenes} onChange={(split) => choose({ scenes: split })} />
      {within.length > 1 && found.split.startsWith("#") && (
        <Select
          label="The main file"
          choices={named(within)}
          value={found.main}
          onChange={(main) => (choices.value = { folder, scenes, main })}
        />
      )}
      {found.updates && (
        <p class="banner written">
          {[`You have ${found.name} already. To keep both, give this one another name.`, ...found.changes].join("\n")}
        </p>
      )}
      <Lines title="Not read" lines={found.unread} open />
      <Lines title="Game data" lines={found.game_data} open />
      <details open={found.scenes.length <= 30}>
        <summary>Scenes ({found.scenes.length})</summary>
        <ol class="list">
          {found.scenes.map(({ title, read_aloud, later_boxes, staged }) => (
            <li key={title}>
              <span class="grow">
                <strong>{title}</strong>
                {read_aloud && <small>Read aloud when it is played: “{read_aloud}”</small>}
                {later_boxes > 0 && (
                  <small>{counted(later_boxes, "more box waits", "more boxes wait")} for you to tap.</small>
                )}
                <small>{staged}</small>
              </span>
            </li>
          ))}
        </ol>
      </details>
      <Lines title="Notes" lines={found.notes} />
      <Lines title="Pictures" lines={found.pictures} />
    </>
  );
}

function Lines({ title, lines, open }: { title: string; lines: string[]; open?: boolean }) {
  if (!lines.length) return null;
  return (
    <details open={open}>
      <summary>
        {title} ({lines.length})
      </summary>
      <ul class="list">
        {lines.map((line, index) => (
          <li key={index}>{line}</li>
        ))}
      </ul>
    </details>
  );
}
