// A report, which fills in while its fights are played.
import type { Estimate, Report, Simulation } from "../generated/api";
import { Button } from "../ui/Button";
import { counted, listed } from "../words";
import { Endings, endedIn, Fates, Lengths, WinBar } from "./Charts";

export interface Example {
  version: number;
  number: number;
  title: string;
}

const EXAMPLES: Record<string, string> = {
  typical: "A typical fight",
  bad: "The worst fight",
  unfinished: "One that never ended",
};

export function Results({ of: { plan, report }, onRead }: { of: Simulation; onRead: (example: Example) => void }) {
  const shown = report.versions.flatMap((estimate, place) =>
    plan.other || place === report.main ? { estimate, place } : [],
  );
  const unnamed = plan.other ? "Without the change" : "The result";
  return (
    <>
      {report.warning && <p class="problem">{report.warning}</p>}
      {(plan.other || plan.balance) && <p class="banner verdict">{report.verdict}</p>}
      {plan.balance && <Counts report={report} goal={plan.balance.chance} />}
      <div class="versions">
        {shown.map(({ estimate, place }) => (
          <section key={place} class="stack" aria-label={estimate.name || unnamed}>
            {(plan.other || plan.balance) && (
              <header>
                {plan.other && <small>{place ? "The second version" : "The first version"}</small>}
                <h3>{estimate.name || unnamed}</h3>
              </header>
            )}
            <Headline of={estimate} />
            {endedIn(estimate) > 0 && (
              <>
                <Lengths of={estimate} beside={shown.map((each) => each.estimate)} />
                <Fates of={estimate} goingDown={report.going_down} />
                <Endings of={estimate} />
              </>
            )}
            <div class="row">
              {Object.entries(estimate.examples).map(([kind, number]) => {
                const title = EXAMPLES[kind] ?? kind;
                return (
                  <Button
                    key={kind}
                    look="small"
                    icon="journal"
                    onClick={() => onRead({ version: place, number, title })}
                  >
                    {title}
                  </Button>
                );
              })}
            </div>
          </section>
        ))}
      </div>
      <details>
        <summary>How it plays, and what it leaves out</summary>
        <div class="stack">
          <p>{report.does.join(" ")}</p>
          <p>{report.leaves_out.join(" ")}</p>
          <p class="help">Costs are averages for one fight. The seed was {report.seed}.</p>
        </div>
      </details>
    </>
  );
}

function Headline({ of }: { of: Estimate }) {
  const ended = endedIn(of);
  return (
    <div class="field">
      <p class="help">Against {listed(of.foes)}</p>
      <p class="headline">
        <strong>{ended ? of.percents.wins : "…"}</strong> to win
      </p>
      <WinBar of={of} />
      <small>
        {ended > 0 && `95% interval: ${of.percents.low} to ${of.percents.high}, from ${counted(ended, "fight")}. `}
        {of.unfinished > 0 && `Counted apart: ${counted(of.unfinished, "fight")} that never ended.`}
      </small>
    </div>
  );
}

function Counts({ report, goal }: { report: Report; goal: number }) {
  return (
    <table class="figures">
      <thead>
        <tr>
          <th scope="col">Tried</th>
          <th scope="col">Chance to win</th>
          <th scope="col" class="number">
            Fights
          </th>
        </tr>
      </thead>
      <tbody>
        {report.versions.map((each) => (
          <tr key={each.name}>
            <th scope="row">{each.name}</th>
            <td>
              <div class="figure-beside">
                <span>{endedIn(each) ? each.percents.wins : "…"}</span>
                <WinBar of={each} goal={goal} />
              </div>
            </td>
            <td class="number">{endedIn(each)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
