// A file of game data: what it would add, change and remove, and then the GM's word.
import { useSignal } from "@preact/signals";
import type { EntryChanges, PackChanges, UploadPreview } from "../../../generated/api";
import { tableApi } from "../../../table/connection";
import { upload } from "../../../table/outbox";
import { Dialog } from "../../../ui/Dialog";
import { FileButton } from "../../../ui/FileButton";
import { Form, Problem } from "../../../ui/Form";
import { Check, Select } from "../../../ui/fields";
import { useLoad } from "../../../ui/useLoad";
import { capitalised, listed } from "../../../words";
import { packChoices } from "./packs";

const ACCEPTED = ".xlsx,.xls,.ods,.csv,.tsv,.txt,.md,.yaml,.yml,.json";
const KINDS = [
  ["removed", "remove"],
  ["changed", "change"],
  ["added", "add"],
] as const;

/** What is confirmed must be what was shown, even if the file is saved again meanwhile. */
const copyOf = async (file: File) => new File([await file.arrayBuffer()], file.name.slice(-200));

export function PackUpload({ to = "", file, onAdded }: { to?: string; file?: File; onAdded?: () => void }) {
  const chosen = useSignal<{ turn: number; copy?: Promise<File>; name?: string; done?: string }>({ turn: 0 });
  const choices = useSignal({ pack: to, replace: false, corrects: true });
  const take = async (next: File) => {
    chosen.value = { turn: chosen.peek().turn + 1, copy: copyOf(next), name: next.name };
  };
  if (file && !chosen.peek().turn) take(file);
  const { turn, copy, name, done } = chosen.value;
  const { pack, replace, corrects } = choices.value;
  const choose = (changes: object) => (choices.value = { ...choices.value, ...changes });
  const query = new URLSearchParams({ pack, replace: `${replace}`, corrects: `${corrects}` });
  const look = async () => {
    const held = (await copy) as File;
    return tableApi<UploadPreview>(`/packs/uploads?${query}&name=${encodeURIComponent(held.name)}`, held);
  };
  const { value, error, stale } = useLoad(copy ? `${turn} ${query}` : null, look);
  const found = stale || !copy ? undefined : value;
  const confirm = async () => {
    await upload("pack.upload", (await copy) as File, choices.value);
    if (turn === 1) onAdded?.();
    if (chosen.peek().turn === turn) chosen.value = { turn, done: `${name} is in. The journal can undo it.` };
  };
  const doing = found ? summary(found.packs) : "";
  const hasCorrections = value?.packs.some(({ changed }) => changed.entries.some((entry) => entry.is_correction));
  return (
    <Dialog title="Upload game data" help="A workbook, CSV, YAML or JSON. Nothing changes until you confirm.">
      <div class="stack">
        <div class="row">
          <FileButton look="button" label="Choose a file" accept={ACCEPTED} take={take} />
          <span class="grow upload-name">{name}</span>
        </div>
        <Select
          label="What it holds"
          choices={[{ value: "", name: "Tell from the file" }, ...packChoices()]}
          value={pack}
          onChange={(id) => choose({ pack: id })}
        />
        <Check
          label="Use only this file’s entries"
          help="Otherwise they join the others, and replace those of the same name."
          value={replace}
          onChange={(on) => choose({ replace: on })}
        />
        {(hasCorrections || !corrects) && (
          <Check
            label="Take a nearly equal rumor as a correction"
            help="Otherwise the deck keeps both cards."
            value={corrects}
            onChange={(on) => choose({ corrects: on })}
          />
        )}
        <p role="status">{done ?? (stale ? "Reading it…" : found && !doing && "This table has all of it already.")}</p>
        {!stale && <Problem text={error} />}
        {found?.notes.length ? <p class="banner written">{found.notes.join("\n")}</p> : null}
        {found && doing && (
          <Form submit={capitalised(doing)} onSubmit={confirm}>
            {found.packs.map((changes) => (
              <Changes key={changes.pack} of={changes} />
            ))}
          </Form>
        )}
      </div>
    </Dialog>
  );
}

/** Such as “remove 2, change 1 and add 3”. */
function summary(packs: PackChanges[]): string {
  const parts = KINDS.flatMap(([kind, verb]) => {
    const count = packs.reduce((sum, each) => sum + each[kind].count, 0);
    return count ? `${verb} ${count}` : [];
  });
  return parts.length ? listed(parts) : "";
}

function Changes({ of }: { of: PackChanges }) {
  const name = capitalised(of.pack);
  return (
    <section class="upload-changes" aria-label={name}>
      <h3>{name}</h3>
      {KINDS.map(([kind, verb]) => of[kind].count > 0 && <Listing key={kind} verb={verb} of={of[kind]} />)}
      {of.unchanged > 0 && <p class="help">{of.unchanged} the same as now.</p>}
    </section>
  );
}

function Listing({ verb, of: { count, entries } }: { verb: string; of: EntryChanges }) {
  return (
    <details open={count <= 12 || verb === "change"}>
      <summary>
        To {verb}: {count}
      </summary>
      <ul class="list">
        {entries.map(({ name, fields }) => (
          <li key={name}>
            <div class="grow">
              <b>{name}</b>
              {fields.map(({ field, before, after }) => (
                <small key={field} class="written">
                  {field}:{" "}
                  {verb === "change" && (
                    <>
                      <del>{before || "nothing"}</del> →{" "}
                    </>
                  )}
                  <ins>{after || "nothing"}</ins>
                </small>
              ))}
            </div>
          </li>
        ))}
      </ul>
      {count > entries.length && <p class="help">And {count - entries.length} more.</p>}
    </details>
  );
}
