import { useSignal } from "@preact/signals";
import { Forecast, RealDiceField, typedFaces } from "../../../forms/Forecast";
import { SeenBy } from "../../../forms/SeenBy";
import { common } from "../../../table/hands";
import { Button } from "../../../ui/Button";
import { Dialog, useDialog } from "../../../ui/Dialog";
import { Die } from "../../../ui/Die";
import { Form } from "../../../ui/Form";
import { Check, TextField } from "../../../ui/fields";

export function FreeRoll() {
  const { close } = useDialog();
  const dice = useSignal("");
  const secret = useSignal(false);
  const faces = useSignal("");
  const preview = common.usePreview("roll", dice.value.trim() ? { dice: dice.value, secret: secret.value } : null);
  const roll = () => common.send("roll", { dice: dice.value, secret: secret.value }, typedFaces(faces.value));
  return (
    <Dialog title="Roll any dice">
      <Form submit="Roll" onSubmit={async () => roll().then(close)}>
        <TextField
          label="Dice"
          required
          placeholder="2d6+3"
          value={dice.value}
          onChange={(text) => (dice.value = text)}
        />
        <div class="row">
          {[4, 6, 8, 10, 12, 20].map((size) => (
            <Button
              key={size}
              look="die-button"
              prefix="Add a"
              repeats
              onClick={() => (dice.value = dice.value.trim() ? `${dice.value} + d${size}` : `d${size}`)}
            >
              <Die size={size} />
            </Button>
          ))}
        </div>
        {preview.error && <p class="help">{preview.error}</p>}
        {preview.value && <Forecast preview={preview.value} />}
        <Check label="Secret" value={secret.value} onChange={(on) => (secret.value = on)} />
        <RealDiceField value={faces.value} onChange={(text) => (faces.value = text)} />
        <SeenBy preview={preview} canBeSecret />
      </Form>
    </Dialog>
  );
}
