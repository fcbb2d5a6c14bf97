// The one way in for text from a book: paste it, or drop or choose a file.

import { useDraft } from "../../../table/useDraft";
import { Dialog, openDialog } from "../../../ui/Dialog";
import { FileButton } from "../../../ui/FileButton";
import { Form } from "../../../ui/Form";
import { TextField } from "../../../ui/fields";
import { LookOver } from "../adventures/LookOver";
import { PackUpload } from "../game_data/PackUpload";
import { useFiles } from "../pictures/taking";

const GAME_DATA = /\.(csv|tsv|xlsx?|ods|ya?ml|json)$/i;
export const FILES = ".md,.mdx,.markdown,.txt,.zip,.csv,.tsv,.xlsx,.xls,.ods,.yaml,.yml,.json";

export const lookOver = async (file: File) =>
  openDialog(GAME_DATA.test(file.name) ? <PackUpload file={file} /> : <LookOver file={file} />);

/** As a spreadsheet copies them. */
function areCells(text: string) {
  const lines = text.split("\n").filter((line) => line.trim());
  return lines.length > 1 && lines.filter((line) => /\S\t/.test(line)).length * 2 > lines.length;
}

export function Paste() {
  const [draft, forget] = useDraft("paste", { text: "", title: "" });
  useFiles(lookOver);
  const read = async () => {
    const { text, title } = draft.value;
    const saved = (suffix: string) =>
      new File([text], `${title.replace(/[/\\]/g, " ").trim() || "Pasted text"}.${suffix}`);
    const asData = areCells(text) ? <PackUpload file={saved("tsv")} onAdded={forget} /> : undefined;
    openDialog(<LookOver file={saved("txt")} onAdded={forget} otherwise={asData} />);
  };
  const choose = <FileButton look="button" label="Or choose a file" accept={FILES} take={lookOver} />;
  return (
    <Dialog
      title="Paste from your book"
      look="wide"
      help="Stat blocks, SFX, peoples, milestones, random tables, rumors or a whole adventure. You see what was understood before anything is added, and the text stays on this server."
    >
      <Form submit="Read it" onSubmit={read} actions={choose}>
        <TextField
          label="The text"
          prose
          required
          value={draft.value.text}
          onChange={(text) => (draft.value = { ...draft.value, text })}
        />
        <TextField
          label="A name for it"
          help="For a table, a deck or an adventure that has no title of its own."
          value={draft.value.title}
          onChange={(title) => (draft.value = { ...draft.value, title })}
        />
      </Form>
    </Dialog>
  );
}
