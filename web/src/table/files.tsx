// Files that leave the table, and characters that come to it.

import { useSignal } from "@preact/signals";
import { download, fetchFile, messageOf } from "../api";
import type { EntryView } from "../generated/api";
import { Button } from "../ui/Button";
import { closeDialog, Dialog, openDialog } from "../ui/Dialog";
import { FileButton } from "../ui/FileButton";
import { Form } from "../ui/Form";
import { TextField } from "../ui/fields";
import { toast } from "../ui/Toast";
import { credentials, send, upload } from "./connection";

/** Downloads what a route of this table gives, and shows any refusal. */
export const saveAs = (name: string, path: string) =>
  fetchFile(`/tables/${credentials.table}${path}`, credentials.token).then(
    (file) => download(name, file),
    (error) => toast(messageOf(error)),
  );

function report(entry: EntryView) {
  const remarks = entry.lines.filter((line) => line.tone === "aside");
  if (!remarks.length) return closeDialog();
  openDialog(
    <Dialog title="Brought in" help="The journal keeps this list too.">
      <ul class="list">
        {remarks.map((line, place) => (
          <li key={place}>{line.text}</li>
        ))}
      </ul>
      <div class="row">
        <Button look="primary" onClick={closeDialog}>
          Done
        </Button>
      </div>
    </Dialog>,
  );
}

function Paste() {
  const text = useSignal("");
  const bringIn = async () => report(await send("character.import", { file: JSON.parse(text.value) }));
  return (
    <Dialog title="Paste a character" help="The text of a character file, as someone sent it to you.">
      <Form submit="Bring it in" onSubmit={bringIn}>
        <TextField label="Its text" prose required value={text.value} onChange={(typed) => (text.value = typed)} />
      </Form>
    </Dialog>
  );
}

export const ImportCharacter = () => (
  <div class="row">
    <FileButton label="Import a character file" take={(file) => upload("character.upload", file).then(report)} />
    <Button look="quiet small" onClick={() => openDialog(<Paste />)}>
      or paste one
    </Button>
  </div>
);
