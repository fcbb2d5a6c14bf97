import type { Preview } from "../generated/api";
import { capitalised } from "../words";

/** Only where a 1 is a hitch is a roll of nothing else a botch. */
const called = (name: string, odds: Preview["odds"]) => (name === "botch" && !odds.hitch ? "all 1s" : name);

/** The chance of success writ large, with the lesser chances beside it. */
export function Chances({ odds, unopposed }: { odds: Preview["odds"]; unopposed?: boolean }) {
  const { success, ...others } = odds;
  return (
    <output class="chances" aria-label="Odds">
      {success ? (
        <strong>
          {success.percent} <small>success</small>
        </strong>
      ) : (
        <em>{unopposed ? "Unopposed" : "Odds unknown"}</em>
      )}
      <small>
        {Object.entries(others)
          .slice(0, 2)
          .map(([name, chance]) => `${chance.percent} ${called(name, odds)}`)
          .join(" · ")}
      </small>
    </output>
  );
}

export function ExactChances({ odds }: { odds: Preview["odds"] }) {
  return (
    <dl class="exact">
      {Object.entries(odds).map(([name, chance]) => (
        <div key={name}>
          <dt>{capitalised(called(name, odds))}</dt>
          <dd>
            {chance.percent} {chance.exact.includes("/") && <small>{chance.exact}</small>}
          </dd>
        </div>
      ))}
    </dl>
  );
}

/** What one choice would do, for the hint on its button. */
export const changeFrom = (preview: Preview | undefined, name: string) =>
  preview?.advice.find((each) => each.name === name)?.change;

export function AdviceTable({ advice }: { advice: Preview["advice"] }) {
  if (!advice.length) return null;
  const columns = Object.keys(advice[0]?.odds ?? {}).filter((name) => name !== "botch");
  return (
    <table class="figures">
      <thead>
        <tr>
          <th>What if</th>
          <th>Change</th>
          {columns.map((name) => (
            <th key={name}>{capitalised(name)}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {advice.map(({ name, cost, change, odds }) => (
          <tr key={name}>
            <th scope="row">
              {name} <small>{cost}</small>
            </th>
            <td>
              <b>{change}</b>
            </td>
            {columns.map((column) => (
              <td key={column}>{odds[column]?.percent}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function TotalsChart({ preview: { totals, unit } }: { preview: Preview }) {
  const bars = Object.entries(totals).sort(([one], [other]) => Number(one) - Number(other));
  if (bars.length < 2) return null;
  const [likeliest, peak] = bars.reduce((best, bar) => (bar[1].value > best[1].value ? bar : best));
  const summary = `Likeliest ${unit === "total" ? "total" : `${unit}:`} ${likeliest}, at ${peak.percent}`;
  return (
    <figure class="chart">
      <svg viewBox={`0 0 ${bars.length} 1`} preserveAspectRatio="none" role="img" aria-label={summary}>
        {bars.map(([total, { value }], place) => (
          <rect key={total} x={place + 0.08} width={0.84} y={1 - value / peak.value} height={value / peak.value} />
        ))}
      </svg>
      <figcaption>
        <span>{bars[0]?.[0]}</span>
        <span>{summary}</span>
        <span>{bars.at(-1)?.[0]}</span>
      </figcaption>
    </figure>
  );
}
