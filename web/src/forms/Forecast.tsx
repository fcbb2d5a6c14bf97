import type { Preview } from "../generated/api";
import { TextField } from "../ui/fields";
import { AdviceTable, ExactChances, TotalsChart } from "../ui/Odds";

export function Forecast({ preview }: { preview: Preview }) {
  return (
    <div class="forecast">
      {preview.working.map((line) => (
        <p key={line} class="help">
          {line}
        </p>
      ))}
      <AdviceTable advice={preview.advice} />
      <ExactChances odds={preview.odds} />
      <TotalsChart preview={preview} />
    </div>
  );
}

export function RealDiceField({ value, onChange }: { value: string; onChange: (text: string) => void }) {
  return (
    <TextField
      label="Real dice"
      help="Rolled your own? Type their faces in order, such as 7 5 5."
      value={value}
      onChange={onChange}
    />
  );
}

/** Undefined for no faces, which has the table roll. */
export function typedFaces(text: string): number[] | undefined {
  const parts = text.split(/[\s,;]+/).filter(Boolean);
  const wrong = parts.find((part) => !/^\d+$/.test(part));
  if (wrong) throw new Error(`Faces are whole numbers, and “${wrong}” is not one.`);
  return parts.length ? parts.map(Number) : undefined;
}
