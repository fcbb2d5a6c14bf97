import { useSignal } from "@preact/signals";
import { ObjectFields, RULES_OF } from "../../../forms/Field";
import { initialValues, type Schema, type Values } from "../../../forms/schema";
import { saveAs } from "../../../table/files";
import { common } from "../../../table/hands";
import { catalog } from "../../../table/state";
import { useDraft } from "../../../table/useDraft";
import { Button } from "../../../ui/Button";
import { Dialog, openDialog, useDialog } from "../../../ui/Dialog";
import { Form } from "../../../ui/Form";
import { Group, Select, TextField } from "../../../ui/fields";
import { later } from "../../../ui/later";
import { StandIn } from "../../../ui/StandIn";
import { counted } from "../../../words";
import { openRuleEditor } from "../house_rules/open";
import { PackUpload } from "./PackUpload";
import { missingFrom, ownNames, type PackEntry, packChoices, packEntries } from "./packs";

const Paste = later(async () => (await import("../pasting/Paste")).Paste);

const FORMATS = ["xlsx", "csv", "yaml", "json"];
const SHOWN = 200;

export function PackList({ open }: { open?: string }) {
  const packs = packChoices();
  const chosen = useSignal(open ?? packs[0]?.value ?? "");
  const query = useSignal("");
  const pack = chosen.value;
  const entries = packEntries(pack);
  const missing = missingFrom(pack);
  const found = entries.filter((entry) => entry.name.toLowerCase().includes(query.value.toLowerCase()));
  return (
    <Dialog title="Game data" help="Correct an entry, write your own or upload a file. It applies to this table alone.">
      <div class="stack">
        <Select
          label="Pack"
          choices={packs}
          value={pack}
          onChange={(id) => {
            chosen.value = id;
            query.value = "";
          }}
        />
        <div class="row">
          <Button icon="plus" onClick={() => editEntry(pack)}>
            Write a new entry
          </Button>
          <Button onClick={() => openDialog(<PackUpload />)}>Upload a file…</Button>
          <Button onClick={() => openDialog(<Paste />)}>Paste from a book…</Button>
        </div>
        <Group label="Download, to edit and upload">
          <div class="row">
            {FORMATS.map((format) => (
              <Button
                key={format}
                look="small"
                onClick={() => saveAs(`${pack}.${format}`, `/packs/${pack}?format=${format}`)}
              >
                {format === "xlsx" ? "Workbook" : format.toUpperCase()}
              </Button>
            ))}
          </div>
        </Group>
        {missing > 0 && (
          <Button onClick={() => common.move("pack.restore", { pack })}>
            Bring back {counted(missing, "built-in entry", "built-in entries")}
          </Button>
        )}
        {entries.length > 20 && (
          <TextField label="Find" value={query.value} onChange={(text) => (query.value = text)} />
        )}
        <ul class="list">
          {found.slice(0, SHOWN).map((entry) => (
            <EntryRow key={entry.name} pack={pack} entry={entry} />
          ))}
        </ul>
        {found.length > SHOWN && <p class="help">And {found.length - SHOWN} more. Type part of a name to find one.</p>}
      </div>
    </Dialog>
  );
}

const isAllRules = (pack: string) => !!catalog.value?.packs[pack]?.schema["x-all-rules"];

export const editEntry = (pack: string, entry?: PackEntry) =>
  isAllRules(pack)
    ? openRuleEditor({ pack, name: entry?.name })
    : openDialog(<PackEntryForm pack={pack} entry={entry} />);

function EntryRow({ pack, entry }: { pack: string; entry: PackEntry }) {
  const { name } = entry;
  return (
    <li>
      <span class="grow">
        {name} <StandIn of={entry} /> {ownNames(pack).includes(name) && <span class="tag hot">Ours</span>}
      </span>
      <Button look="quiet" icon="edit" label={`Edit ${name}`} onClick={() => editEntry(pack, entry)} />
      {!isAllRules(pack) && (
        <Button
          look="quiet"
          icon="copy"
          label={`Copy ${name}`}
          onClick={() => openDialog(<PackEntryForm pack={pack} like={entry} />)}
        />
      )}
      <Button
        look="quiet"
        icon="close"
        label={`Drop ${name}`}
        onClick={() => common.move("pack.drop", { pack, name })}
      />
    </li>
  );
}

/** Rules take the most room, so the plain fields come before them. */
function withRulesLast(schema: Schema): Schema {
  const { rules, ...others } = schema.properties ?? {};
  return rules ? { ...schema, properties: { ...others, rules } } : schema;
}

interface FormProps {
  pack: string;
  entry?: PackEntry;
  like?: PackEntry;
  /** Values for a new one to start with. */
  initial?: object;
  /** The id of an adventure to list it with. The form then closes once it has saved. */
  adventure?: string;
}

export function PackEntryForm({ pack, entry, like, initial, adventure }: FormProps) {
  const schema = withRulesLast(catalog.value?.packs[pack]?.schema as Schema);
  const fresh: Values = initialValues(schema, schema, like ? { ...like, name: "" } : { ...initial, ...entry });
  const of = JSON.stringify(fresh);
  const [kept, forget] = useDraft(`entry.${pack}.${entry?.name}.${like?.name}`, { values: fresh, of });
  // What was left half written is dropped if the entry itself has changed since.
  const values = kept.value.of === of ? kept.value.values : fresh;
  const set = (next: Values) => (kept.value = { values: next, of });
  const dialog = useDialog();
  const save = async () => {
    const written = { pack, entry: values };
    await (adventure ? common.send("adventure.write", { adventure, ...written }) : common.send("pack.put", written));
    forget();
    if (adventure) dialog.close();
    else dialog.next(<PackList open={pack} />);
  };
  const isRenamed = entry && String(values.name).trim().toLowerCase() !== entry.name.toLowerCase();
  const startAgain = JSON.stringify(values) !== of && (
    <Button look="quiet" onClick={() => set(fresh)}>
      Start again
    </Button>
  );
  return (
    <Dialog title={entry?.name ?? (like ? `A copy of ${like.name}` : `New in ${pack}`)}>
      <Form submit={isRenamed ? "Save as a new entry" : "Save"} onSubmit={save} actions={startAgain}>
        {isRenamed && (
          <p class="banner">Under another name this is a new entry. Whoever has {entry.name} keeps it as it is.</p>
        )}
        <ObjectFields
          schema={schema}
          root={schema}
          outer={{ [RULES_OF]: { pack, name: isRenamed ? undefined : entry?.name } }}
          hidden={schema.required?.includes("name") ? [] : ["name"]}
          values={values}
          onChange={set}
        />
      </Form>
    </Dialog>
  );
}
