import { seat } from "../../table/state";
import { listed } from "../../words";
import { actorById, cortex, fallsToMe, isDue } from "./hands";
import { Slot } from "./parts";

export function Status() {
  const [scene, session, order] = [cortex.one("scene"), cortex.one("session"), cortex.one("action-order")];
  const current = actorById(order?.current);
  const awaited = cortex.all("roll").filter((roll) => roll.stage === "choosing" || isDue(roll));
  const others = awaited.filter((roll) => !fallsToMe(roll.actor)).map((roll) => (roll.actor ? roll.name : "the GM"));
  return (
    <>
      <span>
        {session?.running
          ? `Session ${session.number} · ${scene?.name || `Scene ${scene?.number}`}`
          : "Between sessions"}
        {!!order?.round && ` · Round ${order.round}`}
      </span>
      {current && <strong>{current.owner === seat.value ? "Your turn" : `${current.name}’s turn`}</strong>}
      {others.length < awaited.length && <strong>A roll waits for you</strong>}
      {others.length > 0 && <span>Waiting for {listed([...new Set(others)])}</span>}
      <Slot name="Status" />
    </>
  );
}
