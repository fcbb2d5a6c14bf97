import { PriceList } from "../gear/PriceList";
import { tb } from "../hands";

export const Market = ({ hero }: { hero: string }) => (
  <PriceList
    hero={hero}
    title="The market"
    help="Each purchase is a Resources test. Treasure adds dice to it."
    entries={tb.pack("gear")}
    menu={tb.usePreview("town.buy", { hero })}
    price={(gear) => `Ob ${gear.price}`}
    choose={(gear) => tb.move("town.buy", { hero, gear })}
  />
);

export const Lodging = ({ hero }: { hero: string }) => (
  <PriceList
    hero={hero}
    title="Lodging and costs"
    help="These add up to the obstacle of one Resources test, made on leaving town."
    entries={tb.pack("lifestyle")}
    price={(entry) => `+${entry.cost}`}
    choose={(cost) => tb.move("town.spend", { hero, cost })}
  />
);
