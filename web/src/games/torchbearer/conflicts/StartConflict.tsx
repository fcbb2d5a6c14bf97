import { useSignal } from "@preact/signals";
import { Forecast } from "../../../forms/Forecast";
import { Dialog, useDialog } from "../../../ui/Dialog";
import { Form } from "../../../ui/Form";
import { Check, Group, named, Select, TextField } from "../../../ui/fields";
import { toggled } from "../../../words";
import { type Creature, creatures, heroes, isAlive, tb } from "../hands";
import { Chip, Stepper } from "../parts";

function Picker(props: { label: string; among: Creature[]; value: string[]; onChange: (ids: string[]) => void }) {
  return (
    <Group label={props.label}>
      <div class="row">
        {props.among.map(({ id, name }) => (
          <Chip key={id} on={props.value.includes(id)} onClick={() => props.onChange(toggled(props.value, id))}>
            {name}
          </Chip>
        ))}
      </div>
    </Group>
  );
}

export function StartConflict({ foe }: { foe?: string }) {
  const { close } = useDialog();
  const living = creatures().filter(isAlive);
  const ours = living.filter((each) => each.kind !== "monster");
  const party = heroes().map((hero) => hero.id);
  const offers = tb.offers("conflict.start");
  const usual = offers.find(({ args }) => (foe ? args.foes?.includes(foe) : args.stranger))?.args;
  const preset = {
    type: usual?.type ?? tb.pack("conflict types")[0]?.name ?? "",
    captain: usual?.captain ?? party[0] ?? "",
    party,
    foes: foe ? [foe] : [],
    extra_might: 0,
    free: false,
  };
  const chosen = useSignal<Partial<typeof preset>>({});
  const terms = { ...preset, ...chosen.value };
  const other = useSignal({ name: "", nature: 4, might: 3 });
  const here = (id: string) => living.some((each) => each.id === id);
  const foes = terms.foes.filter(here);
  const args = {
    ...terms,
    captain: here(terms.captain) ? terms.captain : (party[0] ?? ""),
    party: terms.party.filter(here),
    foes,
    stranger: foes.length || !other.value.name.trim() ? null : other.value,
  };
  const preview = tb.usePreview("conflict.start", args).value;
  const bound = <K extends keyof typeof terms>(key: K) => ({
    value: args[key],
    onChange: (value: (typeof terms)[K]) => (chosen.value = { ...chosen.value, [key]: value }),
  });
  return (
    <Dialog title="Start a conflict" help="Hidden foes are revealed. The whole conflict takes one turn.">
      <Form submit="Start" onSubmit={() => tb.send("conflict.start", args).then(close)}>
        <Select label="Type" choices={named(tb.pack("conflict types").map((each) => each.name))} {...bound("type")} />
        <Select label="Captain" choices={ours.map(({ id, name }) => ({ value: id, name }))} {...bound("captain")} />
        <Picker label="The party" among={ours} {...bound("party")} />
        <Picker label="Foes" among={living.filter((each) => !terms.party.includes(each.id))} {...bound("foes")} />
        {!foes.length && (
          <>
            <TextField
              label="Or someone new"
              help="Such as a reeve or a crowd. They roll Nature for everything."
              value={other.value.name}
              onChange={(name) => (other.value = { ...other.value, name })}
            />
            <div class="row">
              <Stepper
                label="Nature"
                min={1}
                value={other.value.nature}
                onChange={(nature) => (other.value = { ...other.value, nature })}
              />
              <Stepper
                label="Might"
                min={1}
                max={8}
                value={other.value.might}
                onChange={(might) => (other.value = { ...other.value, might })}
              />
            </div>
          </>
        )}
        <Stepper label="Might from spells and items" max={5} {...bound("extra_might")} />
        <Check label="It takes no turn" {...bound("free")} />
        {preview && <Forecast preview={preview} />}
      </Form>
    </Dialog>
  );
}
