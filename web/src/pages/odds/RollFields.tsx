import { Check, NumberField, Select, TextField } from "../../ui/fields";
import type { Roll } from "./rolls";

type Term = [name: string, label: string, kind: "text" | "number" | "check"];

const POOL: Term[] = [
  ["vs", "Against", "text"],
  ["keep", "Keep", "number"],
];

const GAMES: { value: string; name: string; example: string; terms: Term[] }[] = [
  { value: "", name: "Any dice", example: "4d6kh3", terms: [] },
  { value: "torchlite", name: "TorchLite", example: "d8 d8 d6", terms: [...POOL, ["first", "Rolls first", "check"]] },
  {
    value: "torchbearer",
    name: "Torchbearer",
    example: "5D+1s",
    terms: [
      ["ob", "Ob", "number"],
      ["vs", "Or versus", "text"],
      ["fate", "Fate for sixes", "check"],
    ],
  },
  {
    value: "torchlight",
    name: "Torchlight",
    example: "d12+1",
    terms: [
      ["difficulty", "To beat", "number"],
      ["armour", "Their AV", "number"],
      ["damage", "Weapon", "number"],
    ],
  },
  { value: "torg", name: "Torg", example: "d10 d8 d6", terms: POOL },
];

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
