import { Check, NumberField, Select, TextField } from "../../ui/fields";
import { GAMES, type Roll, type Term } from "./rolls";

export function RollFields({ roll, onChange }: { roll: Roll; onChange: (roll: Roll) => void }) {
  const game = GAMES.find((each) => each.value === (roll.game ?? ""));
  const field = ([name, label, kind]: Term) => {
    const [value, set] = [roll[name] ?? "", (typed: unknown) => onChange({ ...roll, [name]: String(typed ?? "") })];
    if (kind === "check") return <Check key={name} label={label} value={!!value} onChange={(on) => set(on || "")} />;
    if (kind === "number")
      return <NumberField key={name} label={label} value={value ? Number(value) : undefined} onChange={set} />;
    return <TextField key={name} label={label} value={value} onChange={set} />;
  };
  const switchTo = (value: string) =>
    onChange({ game: value, dice: GAMES.find((each) => each.value === value)?.example ?? "" });
  return (
    <div class="roll-fields">
      <Select label="Game" choices={GAMES} value={roll.game ?? ""} onChange={switchTo} />
      {[["dice", "Dice", "text"] as Term, ...(game?.terms ?? [])].map(field)}
    </div>
  );
}
