import type { RuleChoice } from "../../../generated/api";
import { Button } from "../../../ui/Button";
import { toggled } from "../../../words";

interface Props {
  choices: readonly RuleChoice[] | undefined;
  /** The keys of those that are chosen. */
  value: readonly string[];
  onChange: (keys: string[]) => void;
}

/** The optional rules that can be brought to a roll. */
export function RuleTicks({ choices = [], value, onChange }: Props) {
  // One that no longer fits makes the server refuse the roll, and so must stay where it can be unticked.
  const strays = value.filter((key) => !choices.some((choice) => choice.key === key));
  const all = [...choices, ...strays.map((key) => ({ key, name: key.split("#")[0], text: "", lacking: "" }))];
  if (!all.length) return null;
  return (
    <div class="row">
      {all.map(({ key, name, text, lacking }) => (
        <Button
          key={key}
          look="chip"
          pressed={value.includes(key)}
          reason={value.includes(key) ? "" : lacking}
          onClick={() => onChange(toggled(value, key))}
        >
          {name} {!lacking && <small>{text}</small>}
        </Button>
      ))}
    </div>
  );
}
