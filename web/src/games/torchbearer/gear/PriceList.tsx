import type { ComponentChildren } from "preact";
import type { Preview } from "../../../generated/api";
import { Button } from "../../../ui/Button";
import { Dialog, useDialog } from "../../../ui/Dialog";
import { Problem } from "../../../ui/Form";
import { StandIn } from "../../../ui/StandIn";
import type { Loaded } from "../../../ui/useLoad";
import { creatureById } from "../hands";

interface Props<T> {
  hero: string;
  title: string;
  help: string;
  entries: T[];
  /** The server's list: which of the entries to show, and why any of them is barred. */
  menu?: Loaded<Preview>;
  price: (entry: T) => string;
  choose: (name: string) => Promise<boolean>;
  children?: ComponentChildren;
}

export function PriceList<T extends { name: string; stand_in: boolean }>(props: Props<T>) {
  const { close } = useDialog();
  const { hero, title, help, entries, menu, price, choose, children } = props;
  const rows = entries.flatMap((entry) => {
    const listed = menu ? menu.value?.items.find(({ name }) => name === entry.name) : { note: "" };
    return listed ? [{ entry, reason: listed.note }] : [];
  });
  return (
    <Dialog title={`${creatureById(hero)?.name}: ${title}`} help={help}>
      <div class="stack">
        {children}
        <Problem text={menu?.error} />
        <div class="menu">
          {rows
            .toSorted((one, other) => Number(!!one.reason) - Number(!!other.reason))
            .map(({ entry, reason }) => (
              <Button key={entry.name} reason={reason} onClick={async () => (await choose(entry.name)) && close()}>
                <span class="tb-ware">
                  <span class="grow">{entry.name}</span> <StandIn of={entry} /> <strong>{price(entry)}</strong>
                </span>
              </Button>
            ))}
        </div>
      </div>
    </Dialog>
  );
}
