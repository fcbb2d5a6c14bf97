import { useSignal } from "@preact/signals";
import { ObjectFields } from "../forms/Field";
import { initialValues, type Schema, type Values } from "../forms/schema";
import { Button } from "../ui/Button";
import { Dialog, openDialog } from "../ui/Dialog";
import { Form } from "../ui/Form";
import { Select } from "../ui/fields";
import { capitalised } from "../words";
import { common } from "./hands";
import { houseEntries, type PackEntry, packEntries } from "./packs";
import { catalog } from "./state";

export function PackList({ open }: { open?: string }) {
  const packs = Object.keys(catalog.value?.packs ?? {});
  const chosen = useSignal(open ?? packs[0] ?? "");
  const pack = chosen.value;
  return (
    <Dialog title="Game data" help="Correct an entry or write your own. Changes apply to this table alone.">
      <div class="stack">
        <Select
          label="Pack"
          choices={packs.map((value) => ({ value, name: capitalised(value) }))}
          value={pack}
          onChange={(id) => (chosen.value = id)}
        />
        <Button icon="plus" onClick={() => openDialog(<PackEntryForm pack={pack} />)}>
          Write a new entry
        </Button>
        <ul class="list">
          {packEntries(pack).map((entry) => (
            <li key={entry.name}>
              <span class="grow">
                {entry.name} {entry.stand_in && <span class="tag">Stand-in</span>}
              </span>
              {entry.name in houseEntries(pack) && (
                <Button look="small" onClick={() => common.move("pack.drop", { pack, name: entry.name })}>
                  Drop ours
                </Button>
              )}
              <Button
                look="quiet"
                icon="edit"
                label={`Edit ${entry.name}`}
                onClick={() => openDialog(<PackEntryForm pack={pack} entry={entry} />)}
              />
            </li>
          ))}
        </ul>
      </div>
    </Dialog>
  );
}

export function PackEntryForm({ pack, entry }: { pack: string; entry?: PackEntry }) {
  const schema = catalog.value?.packs[pack]?.schema as Schema;
  const values = useSignal<Values>(initialValues(schema, schema, { ...entry }));
  const save = async () => {
    await common.send("pack.put", { pack, entry: values.value });
    openDialog(<PackList open={pack} />);
  };
  return (
    <Dialog title={entry?.name ?? `New in ${pack}`}>
      <Form submit="Save" onSubmit={save}>
        <ObjectFields schema={schema} root={schema} values={values.value} onChange={(next) => (values.value = next)} />
      </Form>
    </Dialog>
  );
}
