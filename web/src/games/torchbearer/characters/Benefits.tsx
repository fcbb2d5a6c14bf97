import type { Character } from "../../../generated/torchbearer";
import { controls } from "../../../table/state";
import { Button } from "../../../ui/Button";
import { Dialog, openDialog } from "../../../ui/Dialog";
import { tb } from "../hands";
import { Chip } from "../parts";

function Choosing({ id }: { id: string }) {
  const held = tb.get("character", id)?.level_benefits ?? [];
  const offered = tb.pack("benefits").map(({ name }) => name);
  return (
    <Dialog title="Benefits" help="The GM writes these under Game data.">
      <ul class="list">
        {[...new Set([...offered, ...held])].map((benefit) => {
          const [entry, has] = [tb.entry("benefits", benefit), held.includes(benefit)];
          return (
            <li key={benefit}>
              <span class="grow">
                <strong>{benefit}</strong>
                {entry && <small>{`Level ${entry.level} ${entry.calling ?? "adventurer"}. ${entry.about}`}</small>}
              </span>
              <Button
                look="small"
                label={`${has ? "Give up" : "Take"} ${benefit}`}
                onClick={() => tb.move(has ? "benefit.drop" : "benefit.take", { hero: id, benefit })}
              >
                {has ? "Give up" : "Take"}
              </Button>
            </li>
          );
        })}
      </ul>
    </Dialog>
  );
}

export function Benefits({ hero }: { hero: Character }) {
  const held = hero.level_benefits;
  const mayChoose = controls(hero) && (held.length > 0 || tb.pack("benefits").length > 0);
  return (
    <div class="row tb-optional">
      {held.map((name) => (
        <span key={name} class="tag">
          {name}
        </span>
      ))}
      {mayChoose && <Chip onClick={() => openDialog(<Choosing id={hero.id} />)}>Benefits…</Chip>}
    </div>
  );
}
