// Files that leave the table, and characters that come to it.
import { download, fetchFile, messageOf } from "../api";
import { Button } from "../ui/Button";
import { closeDialog, Dialog, openDialog } from "../ui/Dialog";
import { FileButton } from "../ui/FileButton";
import { toast } from "../ui/Toast";
import { credentials, upload } from "./connection";

/** Downloads what a route of this table gives, and shows any refusal. */
export const saveAs = (name: string, path: string) =>
  fetchFile(`/tables/${credentials.table}${path}`, credentials.token).then(
    (file) => download(name, file),
    (error) => toast(messageOf(error)),
  );

async function bringIn(file: File) {
  const remarks = (await upload("character.upload", file)).lines.filter((line) => line.tone === "aside");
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

export const ImportCharacter = () => <FileButton label="Import a character file" take={bringIn} />;
