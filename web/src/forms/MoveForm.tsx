import { computed, useSignal } from "@preact/signals";
import { send } from "../table/connection";
import { usePreview } from "../table/preview";
import { catalog, isGm, isReplaced, labelOf, optionOn, pieces } from "../table/state";
import { closeDialog, Dialog } from "../ui/Dialog";
import { Form } from "../ui/Form";
import { ObjectFields } from "./Field";
import { Forecast, RealDiceField, typedFaces } from "./Forecast";
import { initialValues, type Schema, type Values } from "./schema";

/** The moves that this seat can make under the table's options. */
export const movesInForce = computed(() =>
  (catalog.value?.moves ?? []).filter(
    (move) => (isGm.value || !move.gm_only) && (move.option ? optionOn(move.option) : !isReplaced(move.name)),
  ),
);

export function MoveForm({ name, fixed = {}, initial = {} }: { name: string; fixed?: Values; initial?: Values }) {
  const move = movesInForce.value.find((each) => each.name === name);
  const schema = (move?.schema ?? {}) as Schema;
  const values = useSignal(initialValues(schema, schema, { ...initial, ...fixed }));
  const faces = useSignal("");
  const preview = usePreview(name, values.value).value;
  const rolls = preview && preview.pool.length + Object.keys({ ...preview.totals, ...preview.odds }).length > 0;
  const subject = Object.values(fixed).flatMap((id) => pieces.value.get(String(id)) ?? [])[0];
  const title = move?.title ?? name;
  return (
    <Dialog title={subject ? `${labelOf(subject)}: ${title}` : title} help={move?.help}>
      <Form submit={title} onSubmit={async () => send(name, values.value, typedFaces(faces.value)).then(closeDialog)}>
        <ObjectFields
          schema={schema}
          root={schema}
          hidden={Object.keys(fixed)}
          values={values.value}
          onChange={(next) => (values.value = next)}
        />
        {preview && <Forecast preview={preview} />}
        {rolls && <RealDiceField value={faces.value} onChange={(text) => (faces.value = text)} />}
      </Form>
    </Dialog>
  );
}
