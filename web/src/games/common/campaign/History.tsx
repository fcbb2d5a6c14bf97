import type { Deeds } from "../../../generated/common";
import { Dialog } from "../../../ui/Dialog";
import { listed } from "../../../words";
import { pastSessions, recapOf } from "./records";

const KINDS = { earned: "Earned", grew: "Changed", gained: "Gained", harm: "Harm", healed: "Healed" } as const;

export function History({ id, name }: { id: string; name: string }) {
  const chapters = pastSessions().flatMap(({ number, deeds }) =>
    deeds.flatMap((each) => (each.character === id ? { number, deeds: each } : [])),
  );
  return (
    <Dialog title={`The history of ${name}`} help="A session is added here when the GM ends it.">
      {!chapters.length && <p>Nothing has been written yet.</p>}
      <ol class="stack">
        {chapters.map(({ number, deeds }) => (
          <li key={number}>
            <h3>{recapOf(number)?.title || `Session ${number}`}</h3>
            <Chapter of={deeds} />
          </li>
        ))}
      </ol>
    </Dialog>
  );
}

function Chapter({ of }: { of: Deeds }) {
  const events = [...(of.joined ? ["joins the party"] : []), ...(of.fate ? [of.fate] : [])];
  return (
    <>
      {events.length > 0 && (
        <p>
          {of.name} {listed(events)}.
        </p>
      )}
      {Object.entries(KINDS).map(([kind, heading]) => {
        const some = of[kind as keyof typeof KINDS];
        return (
          some.length > 0 && (
            <p key={kind}>
              <span class="help">{heading}:</span> {listed(some)}.
            </p>
          )
        );
      })}
    </>
  );
}
