import type { ComponentChildren } from "preact";
import { Button } from "../../ui/Button";
import { Chances, ExactChances, TotalsChart } from "../../ui/Odds";
import { FaceInputs, RealDiceSwitch, useRealDice } from "../../ui/RealDice";
import { type Moves, torchlight } from "./hands";

interface Props<K extends keyof Moves> {
  move: K;
  args: Moves[K];
  label?: string;
  onRolled?: () => void;
  /** Other answers, beside the button that rolls. */
  children?: ComponentChildren;
}

/** The end of every roll: its working and exact odds, boxes for real dice, and the button. */
export function Roller<K extends keyof Moves>({ move, args, label = "Roll", onRolled, children }: Props<K>) {
  const { value: preview, error } = torchlight.usePreview(move, args);
  const real = useRealDice(preview?.pool ?? []);
  const roll = async () => {
    if (!(await torchlight.move(move, args, real.faces()))) return;
    real.reset();
    onRolled?.();
  };
  const success = preview?.odds.success;
  return (
    <div class="tl-roller">
      {error && <p class="tl-refusal">{error}</p>}
      {preview?.working.map((line, place) => (
        <small key={place}>{line}</small>
      ))}
      {preview && <TotalsChart preview={preview} />}
      {preview && !success && <ExactChances odds={preview.odds} />}
      {preview?.advice.map(({ name, change, odds }) => (
        <small key={name}>
          {name}: <b>{change}</b>
          {odds.success && `, for ${odds.success.percent}`}.
        </small>
      ))}
      <div class="row tl-real">
        <RealDiceSwitch />
        <FaceInputs real={real} />
        {success && <small class="tl-exact">Exactly {success.exact}</small>}
      </div>
      <div class="row end tl-go">
        {preview && success && <Chances odds={preview.odds} />}
        {children}
        <Button look="primary" disabled={!!error} onClick={roll}>
          {label}
        </Button>
      </div>
    </div>
  );
}
