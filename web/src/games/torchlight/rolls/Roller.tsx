import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import type { Preview } from "../../../generated/api";
import { Button } from "../../../ui/Button";
import { Chances, changeFrom, ExactChances, TotalsChart } from "../../../ui/Odds";
import { FaceInputs, RealDiceSwitch, useRealDice } from "../../../ui/RealDice";
import { RuleTicks } from "../../common/house_rules/RuleTicks";
import { type Fighter, type Moves, torchlight } from "../hands";

interface Props<K extends keyof Moves> {
  move: K;
  args: Moves[K];
  label?: string;
  onRolled?: () => void;
  /** Who may spend Luck on it. */
  lucky?: Fighter;
  /** Chips that change the roll. */
  ticks?: ComponentChildren;
  /** Rarer fields. They wait behind a button with the chart, since a phone has no room for them. */
  more?: ComponentChildren;
  /** Other answers, beside the button that rolls. */
  children?: ComponentChildren;
}

/** The moves to which optional rules can be brought. */
const TICKED: (keyof Moves)[] = ["attack", "check", "cast", "scroll.cast", "first_aid", "surprise", "initiative"];

/** The end of every roll: its working and exact odds, boxes for real dice, and the button. */
export function Roller<K extends keyof Moves>(props: Props<K>) {
  const { move, label = "Roll", onRolled, lucky, ticks, more, children } = props;
  const [spending, unfolded] = [useSignal(false), useSignal(false)];
  const hasLuck = lucky?.kind === "character" && lucky.luck > 0;
  const using = useSignal<string[]>([]);
  const args = {
    ...props.args,
    ...(hasLuck && spending.value && { luck: true }),
    ...(using.value.length > 0 && { using: using.value }),
  };
  const { value: preview, error } = torchlight.usePreview(move, args);
  const real = useRealDice(preview?.pool ?? []);
  const roll = async () => {
    if (!(await torchlight.move(move, args, real.faces()))) return;
    real.reset();
    using.value = [];
    onRolled?.();
  };
  const success = preview?.odds.success;
  return (
    <div class="tl-roller">
      {(ticks || hasLuck || more) && (
        <div class="row">
          {ticks}
          {hasLuck && (
            <Button
              look="chip"
              pressed={spending.value}
              hint={changeFrom(preview, "Spend Luck")}
              onClick={() => (spending.value = !spending.value)}
            >
              Spend Luck
            </Button>
          )}
          {more && (
            <Button
              look="quiet small tl-fold"
              icon="open"
              expanded={unfolded.value}
              onClick={() => (unfolded.value = !unfolded.value)}
            >
              More
            </Button>
          )}
        </div>
      )}
      {TICKED.includes(move) && (
        <RuleTicks choices={preview?.rules} value={using.value} onChange={(keys) => (using.value = keys)} />
      )}
      {hasLuck && spending.value && <small>It costs 1 of your {lucky.luck} Luck.</small>}
      {unfolded.value && more}
      {error && <p class="tl-refusal">{error}</p>}
      {preview?.working.map((line, place) => (
        <small key={place}>{line}</small>
      ))}
      {preview && (!more || unfolded.value) && <Totals preview={preview} />}
      {preview && (!success || unfolded.value) && <ExactChances odds={preview.odds} />}
      <div class="row tl-real">
        <RealDiceSwitch />
        <FaceInputs real={real} />
        {success && !unfolded.value && <small class="tl-exact">Exactly {success.exact}</small>}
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

/** One die's chart would be flat, so it is put into words. */
function Totals({ preview }: { preview: Preview }) {
  const totals = Object.keys(preview.totals);
  const [chance, ...others] = new Set(Object.values(preview.totals).map((each) => each.exact));
  if (others.length || totals.length < 3) return <TotalsChart preview={preview} />;
  return (
    <p>
      {totals[0]} to {totals.at(-1)}
      {preview.unit !== "total" && ` ${preview.unit}`}, each with a chance of {chance}.
    </p>
  );
}
