import { PieceMenu } from "../../../forms/menus";
import type { Piece } from "../../../generated/api";
import type { Wealth as Chosen, Coins } from "../../../generated/common";
import { common } from "../../../table/hands";
import { gameUi } from "../../../table/layout";
import { controls, isGm, ofKind } from "../../../table/state";
import { Button } from "../../../ui/Button";
import { Segments } from "../../../ui/fields";
import { counted, listed } from "../../../words";

type Adventurer = Piece & { name: string; owner: string | null; coins: Coins };

const WAYS: { value: Chosen["way"]; name: string }[] = [
  { value: "coins", name: "Count coins" },
  { value: "goals", name: "Not tracked" },
  { value: "trait", name: "A rated trait" },
];

export const written = (coins: Coins) =>
  listed(Object.entries(coins).flatMap(([coin, count]) => (count ? `${count.toLocaleString("en")} ${coin}` : [])));

export function Wealth() {
  const wealth = common.one("wealth");
  if (!wealth) return null;
  const Trait = gameUi.value?.WealthTrait;
  return (
    <section class="stack" aria-label="Wealth">
      <header class="section-head">
        <h2>Wealth</h2>
      </header>
      {isGm.value && (
        <Segments
          label="How this table treats it"
          choices={WAYS}
          value={wealth.way}
          onChange={(way) => common.move("wealth.choose", { way })}
        />
      )}
      {wealth.way === "coins" && <Purses pot={wealth.pot} />}
      {wealth.way === "goals" && <Goals />}
      {wealth.way === "trait" && Trait && <Trait />}
    </section>
  );
}

function Purses({ pot }: { pot: Coins }) {
  return (
    <>
      <ul class="list">
        {(ofKind("character") as Adventurer[]).map((each) => (
          <li key={each.id}>
            <span class="grow">
              <b>{each.name}</b> {written(each.coins) || "has no coins"}
            </span>
            {isGm.value && (
              <Button look="small" prefix={each.name} onClick={() => common.ask("coins.give", { character: each.id })}>
                Give…
              </Button>
            )}
            {controls(each) && (
              <Button look="small" prefix={each.name} onClick={() => common.ask("coins.pay", { character: each.id })}>
                Pay…
              </Button>
            )}
          </li>
        ))}
      </ul>
      {written(pot) && <p class="help">In the pot, for the next split: {written(pot)}.</p>}
      {isGm.value && (
        <div class="row">
          <Button onClick={() => common.ask("coins.split")}>Split treasure…</Button>
        </div>
      )}
    </>
  );
}

function Goals() {
  return (
    <>
      <p class="help">Everyone has what they need. A big purchase is earned in missions.</p>
      <ul class="list">
        {common.all("purchase").map((goal) => (
          <li key={goal.id}>
            <span class="grow">
              <b>{goal.name}</b> {goal.done} of {counted(goal.missions, "mission")}
            </span>
            {goal.affordable ? (
              <Button
                look="small primary"
                prefix={goal.name}
                onClick={() => common.move("purchase.make", { purchase: goal.id })}
              >
                Buy it
              </Button>
            ) : (
              isGm.value && (
                <Button
                  look="small"
                  prefix={goal.name}
                  onClick={() => common.move("purchase.mission", { towards: goal.id })}
                >
                  Mission done
                </Button>
              )
            )}
            {isGm.value && <PieceMenu piece={goal} />}
          </li>
        ))}
      </ul>
      {isGm.value && (
        <div class="row">
          <Button look="small" icon="plus" onClick={() => common.ask("purchase.add")}>
            Big purchase
          </Button>
        </div>
      )}
    </>
  );
}
