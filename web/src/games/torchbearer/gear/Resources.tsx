import { Button } from "../../../ui/Button";
import { heroes, tb } from "../hands";

export function Resources() {
  return (
    <>
      <p class="help">Wealth is Resources. Treasure adds its dice to one test.</p>
      <ul class="list">
        {heroes().map((hero) => {
          const treasure = hero.items.filter((item) => item.cash);
          const offer = tb.offer("test.begin", { actor: hero.id });
          return (
            <li key={hero.id}>
              <span class="grow">
                <b>{hero.name}</b> Resources {hero.resources}
                <small>{treasure.map((item) => `${item.name} ${item.cash}D`).join(" · ")}</small>
              </span>
              {offer && (
                <Button
                  look="small"
                  prefix={hero.name}
                  reason={offer.reason}
                  onClick={() => tb.move("test.begin", { creature: hero.id, skill: "Resources" })}
                >
                  Test
                </Button>
              )}
            </li>
          );
        })}
      </ul>
    </>
  );
}
