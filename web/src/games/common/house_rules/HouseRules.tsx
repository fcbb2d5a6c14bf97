// The table's own rules, and the game's options.
import { useSignal } from "@preact/signals";
import { common } from "../../../table/hands";
import { catalog, isGm, optionOn } from "../../../table/state";
import { Button } from "../../../ui/Button";
import { Dialog } from "../../../ui/Dialog";
import { Check, Group } from "../../../ui/fields";
import { listed } from "../../../words";
import { useTableRules } from "./HeldRules";
import { openRuleEditor } from "./open";

const PACK = "house rules";

export function HouseRules() {
  return (
    <Dialog title="House rules">
      <div class="stack">
        {PACK in (catalog.value?.packs ?? {}) && <TableRules />}
        {!!catalog.value?.options.length && <Options />}
      </div>
    </Dialog>
  );
}

function TableRules() {
  const rules = useTableRules()?.rules;
  return (
    <Group label="This table’s own" help={isGm.value ? "Items, spells and foes get their rules under Game data." : ""}>
      {rules?.length === 0 && <p class="help">There are none yet.</p>}
      <ul class="list">
        {rules?.map(({ name, text, binds }) => (
          <li key={name}>
            <span class="grow">
              <strong>{name}</strong> {binds !== "everyone" && <span class="tag">For {binds}</span>}
              <small>{text}</small>
            </span>
            {isGm.value && (
              <>
                <Button look="quiet" icon="edit" label={`Edit ${name}`} onClick={() => openRuleEditor({ name })} />
                <Button
                  look="quiet"
                  icon="close"
                  label={`Drop ${name}`}
                  onClick={() => common.move("pack.drop", { pack: PACK, name })}
                />
              </>
            )}
          </li>
        ))}
      </ul>
      {isGm.value && (
        <Button icon="plus" onClick={() => openRuleEditor()}>
          Write a house rule
        </Button>
      )}
    </Group>
  );
}

function Options() {
  const asked = useSignal("");
  const options = catalog.value?.options ?? [];
  return (
    <Group label="Options" help="The GM can switch these at any time. Nothing is lost while one is off.">
      <fieldset disabled={!isGm.value}>
        {options.map(({ id, name, help, rivals }) => {
          const inTheWay = listed(
            options.flatMap((each) => (rivals.includes(each.id) && optionOn(each.id) ? each.name : [])),
          );
          const tick = (on: boolean) =>
            on && inTheWay ? (asked.value = id) : common.move("table.option", { option: id, on });
          const switchOver = () =>
            common.move("table.option", { option: id, instead: true }).then(() => (asked.value = ""));
          return (
            <div key={id}>
              <Check label={name} help={help} value={optionOn(id)} onChange={tick} />
              {asked.value === id && inTheWay && (
                <p class="banner" role="alert">
                  <span class="grow">It cannot be on together with {inTheWay}.</span>
                  <Button look="small primary" onClick={switchOver}>
                    Switch to it
                  </Button>
                </p>
              )}
            </div>
          );
        })}
      </fieldset>
    </Group>
  );
}
