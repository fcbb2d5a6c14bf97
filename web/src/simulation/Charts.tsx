// Each chart has its figures in words beside it, so colour is never the only sign.
import type { Estimate, Fate } from "../generated/api";
import { capitalised, counted } from "../words";

export const endedIn = (estimate: Estimate) => estimate.fights - estimate.unfinished;

const along = (share: number) => `${share * 100}%`;

/** The chance of winning, with a whisker across its interval. */
export function WinBar({ of: { wins, low, high }, goal }: { of: Estimate; goal?: number }) {
  return (
    <div class="share tall" aria-hidden="true">
      <span class="won" style={{ width: along(wins) }} />
      <span class="whisker" style={{ left: along(low), width: along(high - low) }} />
      {goal !== undefined && <span class="goal" style={{ left: along(goal) }} />}
    </div>
  );
}

function Share({ of, percent, look }: { of: number; percent?: string; look: string }) {
  return (
    <div class="figure-beside">
      <span>{percent}</span>
      <div class="share" aria-hidden="true">
        <span class={look} style={{ width: along(of) }} />
      </div>
    </div>
  );
}

/** `beside` are all the versions on show, which share one scale. */
export function Lengths({ of, beside }: { of: Estimate; beside: Estimate[] }) {
  const all = beside.flatMap((each) =>
    each.lengths.map(({ rounds, won, lost }) => ({ rounds, share: (won + lost) / (endedIn(each) || 1) })),
  );
  const [first, last] = [Math.min(...all.map(({ rounds }) => rounds)), Math.max(...all.map(({ rounds }) => rounds))];
  const scale = endedIn(of) * Math.max(...all.map(({ share }) => share));
  const columns = Array.from({ length: last - first + 1 }, (_, place) => {
    const rounds = first + place;
    return of.lengths.find((each) => each.rounds === rounds) ?? { rounds, won: 0, lost: 0 };
  });
  const every = Math.ceil(columns.length / 12);
  const spoken = of.lengths.map(({ rounds, won, lost }) => `${counted(rounds, "round")}: ${won} won, ${lost} lost.`);
  return (
    <figure class="field">
      <figcaption class="row">
        <h4 class="grow">{of.rounds.toFixed(1)} rounds on average</h4>
        <small class="key won">Won</small>
        <small class="key lost">Lost</small>
      </figcaption>
      <div class="columns" role="img" aria-label={spoken.join(" ")}>
        {columns.map(({ rounds, won, lost }) => (
          <div key={rounds}>
            <div class="column">
              <span class="lost" style={{ height: along(lost / scale) }} />
              <span class="won" style={{ height: along(won / scale) }} />
            </div>
            <small>{rounds % every ? "\u00a0" : rounds}</small>
          </div>
        ))}
      </div>
    </figure>
  );
}

/** What rounds to nothing is left out. */
function costsOf({ costs }: Fate): string {
  const shown = Object.entries(costs).filter(([, cost]) => Math.abs(cost) >= 0.05);
  return shown.map(([name, cost]) => `${name}\u00a0${cost.toFixed(1).replace("-", "−")}`).join(" · ") || "No cost";
}

export function Fates({ of: { characters }, goingDown }: { of: Estimate; goingDown: string }) {
  return (
    <table class="figures">
      <thead>
        <tr>
          <th scope="col">Who, and the average cost</th>
          <th scope="col">{capitalised(goingDown)}</th>
        </tr>
      </thead>
      <tbody>
        {characters.map((each, place) => (
          <tr key={place}>
            <th scope="row">
              {each.name} <small>{costsOf(each)}</small>
            </th>
            <td>
              <Share of={each.down} percent={each.down_percent} look="lost" />
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function Endings({ of: { endings, percents } }: { of: Estimate }) {
  return Object.keys(endings).length ? (
    <table class="figures">
      <thead>
        <tr>
          <th scope="col">How it ends</th>
          <th scope="col">Chance</th>
        </tr>
      </thead>
      <tbody>
        {Object.entries(endings).map(([name, share]) => (
          <tr key={name}>
            <th scope="row">{name}</th>
            <td>
              <Share of={share} percent={percents.endings[name]} look="plain" />
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  ) : null;
}
