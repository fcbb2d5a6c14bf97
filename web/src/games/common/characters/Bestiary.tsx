import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { tryAFight } from "../../../simulation/open";
import { attempt } from "../../../table/outbox";
import { Button } from "../../../ui/Button";
import { Dialog, useDialog } from "../../../ui/Dialog";
import { Check, NumberField } from "../../../ui/fields";
import { StandIn } from "../../../ui/StandIn";
import type { PackEntry } from "../game_data/packs";

interface Props<E> {
  entries: E[];
  /** A foe's figures, in one line. */
  describe: (entry: E) => string;
  help?: string;
  /** The game's ways to make up a foe. */
  children?: ComponentChildren;
}

export function Bestiary<E extends PackEntry>({ entries, describe, help, children }: Props<E>) {
  const { close } = useDialog();
  const [count, hidden, query] = [useSignal<number | undefined>(1), useSignal(false), useSignal("")];
  const found = entries.filter(({ name }) => name.toLowerCase().includes(query.value.trim().toLowerCase()));
  const place = async (name: string) => {
    if (await attempt("foe.place", { name, count: count.value, hidden: hidden.value })) close();
  };
  return (
    <Dialog title="Bestiary" help={help}>
      <div class="stack">
        <input
          type="search"
          aria-label="Search the bestiary"
          placeholder="Search"
          value={query.value}
          onInput={(event) => (query.value = event.currentTarget.value)}
        />
        <NumberField label="How many" min={1} value={count.value} onChange={(value) => (count.value = value)} />
        <Check label="Hidden from the players" value={hidden.value} onChange={(value) => (hidden.value = value)} />
        {!found.length && <p class="help">No foe has that name.</p>}
        <div class="bestiary">
          {found.map((entry) => (
            <div key={entry.name} class="menu">
              <Button look="tile" onClick={() => place(entry.name)}>
                <span>
                  <strong>{entry.name}</strong> <StandIn of={entry} />
                </span>
                <small>{describe(entry)}</small>
              </Button>
              <Button
                look="small"
                icon="chart"
                label={`Try a fight with ${entry.name}`}
                onClick={() => tryAFight({ foes: { name: entry.name, count: count.value ?? 1 } })}
              >
                Try
              </Button>
            </div>
          ))}
        </div>
        {children}
      </div>
    </Dialog>
  );
}
