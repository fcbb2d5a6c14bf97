// The moves that wait to be sent, and those that were refused once they could be.
import { Button } from "../ui/Button";
import { counted, humanised } from "../words";
import { shutOut } from "./connection";
import { cancel, type Letter, outbox, waitsInThisDialog } from "./outbox";
import { catalog, labelOf, pieces } from "./state";

/** All that was typed or picked, so that none of it is lost with the move. */
function spoken(value: unknown, name = ""): string[] {
  if (["expect", "was", "overrule", "kind"].includes(name) || [null, undefined, "", false].includes(value as null))
    return [];
  if (Array.isArray(value)) return value.flatMap((each) => spoken(each));
  if (typeof value === "object") return Object.entries(value ?? {}).flatMap(([key, each]) => spoken(each, key));
  if (typeof value !== "string") return [value === true ? humanised(name) : `${humanised(name)} ${value}`.trim()];
  const piece = pieces.value.get(value);
  // A roll or a test has no name of its own, and is known by whose it is.
  const whose = pieces.value.get((piece as { actor?: string } | undefined)?.actor ?? "");
  return piece ? [labelOf(whose ?? piece)] : /^[a-z-]+-\d+(\.\d+)?$/.test(value) ? [] : [value];
}

function Row({ letter }: { letter: Letter }) {
  const title = catalog.value?.moves.find((move) => move.name === letter.move)?.title ?? humanised(letter.move);
  return (
    <li>
      <div class="grow">
        <p class="written">
          <strong>{title}</strong> {spoken(letter.args).join(" · ")}
        </p>
        {letter.refusal && <p class="problem">Refused: {letter.refusal}</p>}
      </div>
      <Button look="small" onClick={() => cancel(letter)}>
        {letter.refusal ? "Dismiss" : "Cancel"}
      </Button>
    </li>
  );
}

function heading(waiting: number): string {
  if (!waiting) return "These moves were not made.";
  const start = `${counted(waiting, "move waits", "moves wait")} to be sent`;
  if (shutOut.value) return `${start}, once this browser has the seat again.`;
  return waiting > 1
    ? `${start}, in this order. The first may have arrived already.`
    : `${start}. It may have arrived already.`;
}

/** A dialog hides the list. */
export function WaitsHere() {
  return waitsInThisDialog() ? (
    <p class="banner waits-here" role="status">
      This waits to be sent. You can close the form: the move stays listed at the top, where you can cancel it.
    </p>
  ) : null;
}

export function Unsent() {
  const held = outbox.value.filter((letter) => letter.held);
  const count = held.filter((letter) => !letter.refusal).length;
  if (!held.length) return null;
  return (
    <section class="unsent" aria-label="Unsent moves">
      <p role="status">{heading(count)}</p>
      <ol class="list">
        {held.map((letter) => (
          <Row key={letter.id} letter={letter} />
        ))}
      </ol>
    </section>
  );
}
