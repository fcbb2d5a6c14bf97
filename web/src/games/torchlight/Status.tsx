import { isMyJob, seat } from "../../table/state";
import { capitalised, listed } from "../../words";
import { fighterById, hasTheTurn, party, torchlight } from "./hands";
import { waiting } from "./Prompts";

export function Status() {
  const [fight, scene, current] = [torchlight.one("fight"), torchlight.one("scene"), hasTheTurn()];
  const awaited = waiting().flatMap(({ target }) => fighterById(target) ?? []);
  const others = [...new Set(awaited.filter((each) => !isMyJob(each)).map((each) => each.name))];
  const levelling = party().some((each) => each.owner === seat.value && each.step !== "done");
  return (
    <>
      <span>
        {fight?.round ? `Round ${fight.round}` : "Exploring"}
        {scene && scene.light !== "bright" && ` · ${capitalised(scene.light)}`}
        {scene && scene.difficulty !== null && ` · Difficulty ${scene.difficulty}`}
      </span>
      {current && <strong>{current.owner === seat.value ? "Your turn" : `${current.name}’s turn`}</strong>}
      {awaited.some(isMyJob) && <strong>A roll waits for you</strong>}
      {others.length > 0 && <span>Waiting for {listed(others)}</span>}
      {levelling && <strong>A new level waits on your sheet</strong>}
    </>
  );
}
