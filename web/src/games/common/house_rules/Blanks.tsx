// The controls that fill in one blank.
import { useSignal } from "@preact/signals";
import type { RuleBlank, RuleOption } from "../../../generated/api";
import { Button } from "../../../ui/Button";
import { Check, Group, NumberField, TextField } from "../../../ui/fields";
import { same, toggled } from "../../../words";

const FOUND_BY_TYPING = 24;

interface Props {
  blank: RuleBlank;
  value: unknown;
  onChange: (value: unknown) => void;
}

export function Blank(props: Props) {
  const { blank, value, onChange } = props;
  const basics = { label: blank.label, help: blank.help, onChange };
  switch (blank.kind) {
    case "yes":
      return <Check {...basics} value={!!value} />;
    case "number":
      return (
        <NumberField
          {...basics}
          min={blank.least ?? undefined}
          max={blank.most ?? undefined}
          value={(value ?? undefined) as number | undefined}
        />
      );
    case "text":
      return <TextField {...basics} value={String(value ?? "")} />;
    default:
      return <Chips {...props} />;
  }
}

export const matching = <T extends { label: string }>(options: T[], query: string) =>
  options.filter(({ label }) => label.toLowerCase().includes(query.trim().toLowerCase()));

function Chips({ blank, value, onChange }: Props) {
  const typed = useSignal("");
  const held = blank.kind === "many" ? ((value ?? []) as unknown[]) : [value];
  const choose = (chosen: unknown) => {
    typed.value = "";
    onChange(blank.kind === "many" ? toggled(held, chosen) : chosen);
  };
  const isHeld = (option: RuleOption) => held.some((each) => same(each, option.value));
  const [word, found] = [typed.value.trim(), matching(blank.options, typed.value)];
  const shown = blank.options.filter((option) => isHeld(option) || found.includes(option));
  return (
    <Group label={blank.label} help={blank.help}>
      {(blank.open || blank.options.length > FOUND_BY_TYPING) && (
        <input
          type="search"
          aria-label={`${blank.label}: ${blank.open ? "find or type one" : "find one"}`}
          placeholder={blank.open ? "Find one, or type your own" : "Find one"}
          value={typed.value}
          onInput={(event) => (typed.value = event.currentTarget.value)}
          onKeyDown={(event) => {
            if (event.key !== "Enter") return;
            event.preventDefault();
            if (word && (found[0] || blank.open)) choose(found[0] ? found[0].value : word);
          }}
        />
      )}
      <div class={blank.options.length > FOUND_BY_TYPING ? "row rule-chips" : "row"}>
        {shown.map((option) => (
          <Button key={option.label} look="chip" pressed={isHeld(option)} repeats onClick={() => choose(option.value)}>
            {option.label}
          </Button>
        ))}
        {blank.open && word && !found.some(({ label }) => label.toLowerCase() === word.toLowerCase()) && (
          <Button look="chip" icon="plus" onClick={() => choose(word)}>
            {word}
          </Button>
        )}
      </div>
    </Group>
  );
}
