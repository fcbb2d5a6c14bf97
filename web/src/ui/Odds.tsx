import type { Chance, Preview } from "../generated/api";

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
          .map(([name, chance]) => `${chance.percent} ${name}`)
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
          <dt>{name}</dt>
          <dd>
            {chance.percent} <small>{chance.exact}</small>
          </dd>
        </div>
      ))}
    </dl>
  );
}

export function TotalsChart({ totals }: { totals: Record<string, Chance> }) {
  const bars = Object.entries(totals).sort(([one], [other]) => Number(one) - Number(other));
  if (bars.length < 2) return null;
  const [likeliest, peak] = bars.reduce((best, bar) => (bar[1].value > best[1].value ? bar : best));
  const summary = `Likeliest total ${likeliest}, at ${peak.percent}`;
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
