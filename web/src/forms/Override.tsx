import { useSignal } from "@preact/signals";
import { useState } from "preact/hooks";
import type { Piece } from "../generated/api";
import { send } from "../table/connection";
import { catalog, labelOf, pieces } from "../table/state";
import { closeDialog, Dialog, openDialog } from "../ui/Dialog";
import { Form } from "../ui/Form";
import { Select } from "../ui/fields";
import { ObjectFields } from "./Field";
import { initialValues, type Schema } from "./schema";

const HELP = "Set any value, whatever the rules say. The journal shows the change.";

export function Override({ piece }: { piece: Piece }) {
  const kind = catalog.value?.kinds[piece.kind];
  const schema = kind?.schema as Schema;
  const [start] = useState(() => initialValues(schema, schema, { ...piece }));
  const values = useSignal(start);
  const save = async () => {
    // Only what was edited is sent, so that others' moves in the meantime are not overwritten.
    const edited = Object.entries(values.value).filter(([name, value]) => value !== start[name]);
    await send("override", { piece: piece.id, values: Object.fromEntries(edited) });
    closeDialog();
  };
  return (
    <Dialog title={`${labelOf(piece)}: Set by hand`} help={HELP}>
      <Form submit="Set by hand" onSubmit={save}>
        <ObjectFields
          schema={schema}
          root={schema}
          hidden={kind?.protected}
          values={values.value}
          onChange={(next) => (values.value = next)}
        />
      </Form>
    </Dialog>
  );
}

export function OverrideAny() {
  const choices = [...pieces.value.values()].map((piece) => ({ value: piece, name: labelOf(piece) }));
  return (
    <Dialog title="Set by hand" help={HELP}>
      <Select<Piece | null>
        label="What to change"
        choices={choices}
        value={null}
        onChange={(piece) => piece && openDialog(<Override piece={piece} />)}
      />
    </Dialog>
  );
}
