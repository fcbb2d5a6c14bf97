// The GM's space for preparing: adventures on the left, and one page on the right. A phone shows one at a time.
import { useSignal } from "@preact/signals";
import type { Adventure } from "../../../generated/common";
import { saveAs } from "../../../table/files";
import { common } from "../../../table/hands";
import { journal } from "../../../table/state";
import { print } from "../../../table/TakeAway";
import { Button } from "../../../ui/Button";
import { Dialog, openDialog, useDialog } from "../../../ui/Dialog";
import { FileButton } from "../../../ui/FileButton";
import { Form } from "../../../ui/Form";
import { Select, TextField } from "../../../ui/fields";
import { GameData } from "../game_data/GameData";
import { FILES, lookOver, Paste } from "../pasting/Paste";
import { useFiles } from "../pictures/taking";
import { hasADraft } from "./PageEditor";
import { PageView } from "./PageView";
import { addPicture, Pictures } from "./Pictures";
import { adventures, isPlaying, type Page, those, wasPlayed } from "./pages";
import { place } from "./place";

const IS_PREPARING = /^(adventure|page|image|pack)\.|^(paste\.add|scene\.mark|table\.roll)$/;
const FOUND_BY_TYPING = 15;

export function Prep() {
  const all = adventures();
  const adventure = all.find(({ id }) => id === place.value?.adventure) ?? all.at(-1);
  const chosen = place.value?.page ?? "";
  const page = adventure && those<Page>([chosen]).find((each) => each.adventure === adventure.id);
  const isOpen = !!adventure && (!!page || ["pictures", "data"].includes(chosen));
  useFiles((file) => (file.type.startsWith("image/") && adventure ? addPicture(adventure, file) : lookOver(file)));
  return (
    <main class="prep" data-open={isOpen || undefined}>
      <nav class="panel" aria-label="Prep">
        <Shelf adventure={adventure} />
        {adventure && <Contents key={adventure.id} adventure={adventure} />}
      </nav>
      <div class="panel page" key={chosen}>
        {adventure && isOpen && (
          <Button look="quiet small back" icon="undo" onClick={() => (place.value = { adventure: adventure.id })}>
            {adventure.name}
          </Button>
        )}
        {adventure && page && <PageView adventure={adventure} page={page} />}
        {adventure && chosen === "pictures" && <Pictures adventure={adventure} />}
        {adventure && chosen === "data" && <GameData adventure={adventure} />}
        {!isOpen && adventure && <p class="help">Choose a scene or a note, or add one. Only you see what is here.</p>}
      </div>
      <LastChange />
    </main>
  );
}

function LastChange() {
  const entry = journal.value.toReversed().find((each) => IS_PREPARING.test(each.move) && !each.undone);
  if (!entry?.can_undo) return null;
  const mine = entry.lines.flatMap((line) => (line.audience.players ? [] : line.text));
  return (
    <footer class="row">
      <small class="grow" role="status">
        {mine.slice(0, 2).join(" ") || entry.lines[0]?.text}
      </small>
      <Button look="small" icon="undo" onClick={() => common.move("undo", { entry: entry.seq })}>
        Undo
      </Button>
    </footer>
  );
}

function Shelf({ adventure }: { adventure?: Adventure }) {
  const choices = adventures().map(({ id, name }) => ({ value: id, name }));
  return (
    <div class="stack">
      {adventure ? (
        <div class="item">
          <Select
            label="Adventure"
            choices={choices}
            value={adventure.id}
            onChange={(id) => (place.value = { adventure: id })}
          />
          <Button
            look="quiet"
            icon="more"
            label={`More for ${adventure.name}`}
            onClick={() => openDialog(<More adventure={adventure} />)}
          />
        </div>
      ) : (
        <>
          <h2>Prepare an adventure</h2>
          <p class="help">
            Only you see what is here. Write scenes and notes, or bring in a Markdown file or a zipped folder, such as
            an Obsidian vault. You can drop it on this page.
          </p>
        </>
      )}
      <div class="row">
        <Button look="small" icon="plus" onClick={() => openDialog(<Naming what="adventure" />)}>
          Adventure
        </Button>
        <Button look="small" onClick={() => openDialog(<Paste />)}>
          Paste…
        </Button>
        <FileButton look="button small" label="Bring in a file" accept={FILES} take={lookOver} />
      </div>
    </div>
  );
}

function More({ adventure: { id, name } }: { adventure: Adventure }) {
  const { close } = useDialog();
  const number = adventures().findIndex((each) => each.id === id) + 1;
  const args = { adventure: id };
  const items: [string, () => unknown, boolean?][] = [
    ["Rename", () => common.ask("adventure.rename", args)],
    ["Download as a zip", () => saveAs(`${name}.zip`, `/adventures/${id}`).then(close)],
    ["Print as a PDF", () => print(name, "adventure", args).then(close)],
    ["Make a copy", () => common.move("adventure.copy", args).then(close)],
    ["Move up the list", () => common.move("adventure.move", { ...args, to: number - 1 }).then(close), number > 1],
    [`Delete ${name}`, () => common.move("adventure.remove", args).then(close)],
  ];
  return (
    <Dialog title={name}>
      <div class="menu">
        {items.map(
          ([label, action, shown = true]) =>
            shown && (
              <Button key={label} onClick={action}>
                {label}
              </Button>
            ),
        )}
      </div>
    </Dialog>
  );
}

function Naming({ what, adventure }: { what: "adventure" | "scene" | "note"; adventure?: Adventure }) {
  const [name, { close }] = [useSignal(""), useDialog()];
  const add = async () => {
    const { put } = await (adventure && what !== "adventure"
      ? common.send("page.add", { adventure: adventure.id, kind: what, title: name.value })
      : common.send("adventure.add", { name: name.value }));
    const made = put.find((piece) => piece.kind.endsWith(what))?.id;
    place.value = adventure ? { adventure: adventure.id, page: made } : { adventure: made };
    close();
  };
  return (
    <Dialog title={`New ${what}`}>
      <Form submit="Add" onSubmit={add}>
        <TextField
          label={adventure ? "Title" : "Name"}
          required
          value={name.value}
          onChange={(text) => (name.value = text)}
        />
      </Form>
    </Dialog>
  );
}

function Contents({ adventure }: { adventure: Adventure }) {
  const query = useSignal("");
  const go = (page: string) => () => (place.value = { adventure: adventure.id, page });
  const list = (what: "scene" | "note", ids: string[]) => (
    <section aria-label={`${what}s`}>
      <header class="section-head">
        <h4>{what}s</h4>
        <Button
          look="quiet small"
          icon="plus"
          label={`Add a ${what}`}
          onClick={() => openDialog(<Naming what={what} adventure={adventure} />)}
        />
      </header>
      <div class="menu">
        {those<Page>(ids)
          .filter(({ title }) => title.toLowerCase().includes(query.value.trim().toLowerCase()))
          .map((page) => (
            <Button key={page.id} pressed={page.id === place.value?.page} onClick={go(page.id)}>
              <span class="grow">{page.title}</span>
              {hasADraft(page) && <span class="tag hot">Unsaved</span>}
              {wasPlayed(page) && <span class="tag">{isPlaying(page) ? "Now" : "Played"}</span>}
            </Button>
          ))}
      </div>
    </section>
  );
  return (
    <>
      <div class="row">
        <Button look="small" pressed={place.value?.page === "pictures"} onClick={go("pictures")}>
          Pictures
        </Button>
        <Button look="small" pressed={place.value?.page === "data"} onClick={go("data")}>
          Foes, rumors and tables
        </Button>
      </div>
      {adventure.scenes.length + adventure.notes.length > FOUND_BY_TYPING && (
        <input
          type="search"
          aria-label="Find a page by its title"
          placeholder="Find a title"
          value={query.value}
          onInput={(event) => (query.value = event.currentTarget.value)}
        />
      )}
      {list("scene", adventure.scenes)}
      {list("note", adventure.notes)}
    </>
  );
}
