// Typing in the faces of real dice, one box a die.
import { signal, useSignal } from "@preact/signals";
import { recall, remember } from "../saved";
import { Die } from "./Die";
import { Check } from "./fields";

const rollsRealDice = signal(recall("real-dice", false));

export function RealDiceSwitch() {
  const choose = (on: boolean) => {
    rollsRealDice.value = on;
    remember("real-dice", on);
  };
  return <Check label="I roll real dice" value={rollsRealDice.value} onChange={choose} />;
}

export function useRealDice(dice: { name: string; size: number | null }[]) {
  const typed = useSignal<string[]>([]);
  const texts = dice.map((_, place) => typed.value[place] ?? "");
  return {
    dice,
    texts,
    type: (place: number, text: string) => (typed.value = texts.with(place, text)),
    reset: () => (typed.value = []),
    /** Undefined has the table roll. Faces stop at the first gap, and the server names the die that is missing. */
    faces: () => (rollsRealDice.value ? texts.slice(0, [...texts, ""].indexOf("")).map(Number) : undefined),
  };
}

export function FaceInputs({ real }: { real: ReturnType<typeof useRealDice> }) {
  if (!rollsRealDice.value || !real.dice.length) return null;
  return (
    <div class="row faces">
      {real.dice.map(({ name, size }, place) => (
        <label key={place}>
          <Die size={size ?? 6} />
          <input
            type="number"
            inputMode="numeric"
            min={1}
            max={size ?? undefined}
            aria-label={`Face of ${name} d${size}`}
            value={real.texts[place]}
            onInput={(event) => real.type(place, event.currentTarget.value)}
          />
        </label>
      ))}
    </div>
  );
}
