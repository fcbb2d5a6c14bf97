import { common } from "../../../table/hands";
import { isGm } from "../../../table/state";
import { Button } from "../../../ui/Button";
import { Dialog } from "../../../ui/Dialog";

export function PauseBanner() {
  if (!common.one("pause-card")?.played) return null;
  return (
    <div class="banner pause" role="alert">
      <span class="grow">
        <strong>Someone has played the pause card.</strong> Stop and check in. Nobody has to say who, or why.
      </span>
      <Button onClick={() => common.move("safety.resume", {})}>Resume</Button>
    </div>
  );
}

export function LinesAndVeils() {
  const boundaries = common.all("boundary");
  return (
    <Dialog
      title="Lines and veils"
      help="A line stays out of the story. A veil may happen, but off screen. Nobody’s name is recorded."
    >
      <ul class="list">
        {boundaries.map((boundary) => (
          <li key={boundary.id}>
            <span class="tag">{boundary.type}</span>
            <span class="grow">{boundary.name}</span>
            {isGm.value && (
              <Button
                look="quiet"
                icon="close"
                label={`Remove ${boundary.name}`}
                onClick={() => common.move("safety.remove", { boundary: boundary.id })}
              />
            )}
          </li>
        ))}
      </ul>
      <Button look="primary" onClick={() => common.ask("safety.add")}>
        Add a line or veil
      </Button>
    </Dialog>
  );
}
