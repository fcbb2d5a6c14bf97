// The newest entry: read out to screen readers, and shown on a phone whose journal is out of sight.
import type { EntryView, Line } from "../generated/api";
import { Button } from "../ui/Button";
import { StoryLine } from "./Journal";
import { journal, latest, seat } from "./state";

const AT_ONCE = 3000;

const isOutcome = (line: Line) => line.tone === "success" || line.tone === "failure";

function gist(entry: EntryView): Line[] {
  const main = entry.lines.filter((line) => line.tone !== "aside");
  const outcome = main.findIndex(isOutcome);
  if (outcome >= 0) return main.slice(outcome, outcome + 3);
  return entry.seat !== seat.value || entry.dice.length ? main.slice(-2) : [];
}

/** When two people roll at once, the later result must not wipe this seat's own before it has been read. */
function ownResultJustBefore(entry: EntryView): Line[] {
  if (entry.seat === seat.value) return [];
  const [own] = journal.value.filter((each) => each.seat === seat.value).slice(-1);
  const isFresh = own && !own.undone && Date.parse(entry.at) - Date.parse(own.at) < AT_ONCE;
  return isFresh ? own.lines.filter(isOutcome).slice(0, 1) : [];
}

export function Latest() {
  const entry = latest.value;
  const lines = entry ? [...ownResultJustBefore(entry), ...gist(entry)] : [];
  return (
    <>
      <p class="visually-hidden" aria-live="polite">
        {entry?.lines.map((line) => line.text).join(" ")}
      </p>
      {entry && lines.length > 0 && (
        <div class="latest">
          <div class="grow">
            {lines.map((line, place) => (
              <StoryLine key={place} line={line} speaker={entry.seat} />
            ))}
          </div>
          <Button look="quiet small" icon="close" label="Dismiss the news" onClick={() => (latest.value = null)} />
        </div>
      )}
    </>
  );
}
