import { isGm } from "../../table/state";
import { capitalised, listed } from "../../words";
import { choices, owesScript } from "./ConflictPrompts";
import { fallsToMe, fighterById, hitPoints, isMySide, tb, theConflict } from "./hands";

function awaited(): { name: string; me: boolean }[] {
  const conflict = theConflict();
  const tests = tb.all("test").filter((test) => !test.automatic && (test.stage === "building" || test.offers.length));
  const choosers = choices().flatMap((choice) => fighterById(choice.chooser) ?? []);
  return [
    ...tests.map((test) => ({ name: test.roller, me: fallsToMe(test.actor) })),
    ...choosers.map(({ name, creature }) => ({ name, me: fallsToMe(creature) })),
    ...tb.all("setback").map(() => ({ name: "the GM", me: isGm.value })),
    ...(conflict ? owesScript(conflict).map((side) => ({ name: `the ${side}`, me: isMySide(conflict, side) })) : []),
  ];
}

export function Status() {
  const [delve, conflict, waiting] = [tb.one("delve"), theConflict(), awaited()];
  const others = [...new Set(waiting.filter((each) => !each.me).map((each) => each.name))];
  if (!delve) return null;
  return (
    <>
      <span>
        {conflict?.round && conflict.stage !== "over"
          ? `${conflict.type.name} · Round ${conflict.round} · ${hitPoints(conflict, "party")} to ${hitPoints(conflict, "foes")}`
          : delve.phase === "adventure"
            ? `Turn ${delve.turn} · Condition in ${delve.grind_in}`
            : capitalised(delve.phase)}
      </span>
      {waiting.some((each) => each.me) && <strong>Your move</strong>}
      {others.length > 0 && <span>Waiting for {listed(others)}</span>}
    </>
  );
}
