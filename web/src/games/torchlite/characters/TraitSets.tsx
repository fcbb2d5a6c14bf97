import { useSignal } from "@preact/signals";
import type { Preview } from "../../../generated/api";
import { isGm } from "../../../table/state";
import { Button } from "../../../ui/Button";
import { Dialog, openDialog, useDialog } from "../../../ui/Dialog";
import { Form } from "../../../ui/Form";
import { Select } from "../../../ui/fields";
import { listed } from "../../../words";
import { traitSets as sets } from "../../cortex/hands";
import type { Part } from "../../cortex/parts";
import { torchlite } from "../hands";

function Remap({ broken }: { broken: Preview }) {
  const { close } = useDialog();
  const names = useSignal(torchlite.one("trait-changes")?.successors ?? {});
  const choices = sets().flatMap((set) => [
    ...set.standard.map((name) => ({ value: name, name })),
    { value: set.id, name: `Any of the ${set.name}` },
  ]);
  return (
    <Dialog title="Remap SFX" help="Say what takes the place of each trait that is gone.">
      <Form submit="Remap them all" onSubmit={() => torchlite.send("sfx.remap", { names: names.value }).then(close)}>
        {broken.choices.map((name, place) => (
          <Select
            key={name}
            label={broken.items[place]?.name ?? name}
            help={broken.items[place]?.note}
            choices={choices}
            value={names.value[name] ?? ""}
            onChange={(next) => (names.value = { ...names.value, [name]: next })}
          />
        ))}
      </Form>
    </Dialog>
  );
}

function Prompts() {
  const changed = isGm.value && !!torchlite.one("trait-changes")?.gone.length;
  const broken = torchlite.usePreview("sfx.remap", changed ? {} : null).value;
  if (!broken?.choices.length) return null;
  return (
    <div class="prompt">
      <div class="row">
        <span class="grow">Some SFX still name {listed(broken.items.map((item) => item.name))}.</span>
        <Button look="small primary" onClick={() => openDialog(<Remap broken={broken} />)}>
          Remap…
        </Button>
      </div>
    </div>
  );
}

export const traitSets: Part = { Prompts, handMade: ["sfx.remap"] };
