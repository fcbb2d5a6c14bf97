import { useSignal } from "@preact/signals";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { formMoves } from "../../../forms/menus";
import type { Hit, SearchReply } from "../../../generated/api";
import { tableApi } from "../../../table/connection";
import { TakeBack } from "../../../table/Journal";
import { type MenuItem, menuItemsWith } from "../../../table/Menu";
import { isGm, journal, seq } from "../../../table/state";
import { Button } from "../../../ui/Button";
import { Dialog, openDialog, useDialog } from "../../../ui/Dialog";
import { Problem } from "../../../ui/Form";
import { useLoad } from "../../../ui/useLoad";
import { capitalised, counted, grouped } from "../../../words";
import { dayOf } from "./JournalIndex";
import { takeTypedAhead } from "./open";
import { goTo, openMove } from "./places";

const HEADINGS: Record<Hit["kind"], string> = {
  character: "Characters",
  foe: "Foes",
  note: "Notes",
  recap: "Recaps",
  scene: "Scenes",
  "prepared-scene": "Prepared scenes",
  "prepared-note": "Prepared notes",
  move: "Moves",
  data: "Game data",
  journal: "Journal",
};
const AT_FIRST = 5;

/** These come after the table menu's items, and what is on the table comes before them. */
const LATER = [HEADINGS.move, HEADINGS.data, HEADINGS.journal];

/** Every page is read afresh, since an undo can take a line out of any of them. */
async function find(typed: string, pages: number): Promise<SearchReply> {
  const path = `/search?q=${encodeURIComponent(typed)}`;
  let found = await tableApi<SearchReply>(path);
  for (let page = 1; page < pages && found.more_before; page++) {
    const earlier = await tableApi<SearchReply>(`${path}&before=${found.more_before}`);
    found = { ...earlier, hits: [...found.hits, ...earlier.hits] };
  }
  return found;
}

export function Search() {
  const [ahead] = useState(takeTypedAhead);
  const query = useSignal(ahead);
  const typed = query.value.trim();
  const pages = useSignal(1);
  const found = useLoad(
    typed ? `${seq.value} ${pages.value} ${typed}` : null,
    async () => ({ typed, ...(await find(typed, pages.value)) }),
    120,
  );
  const withForms = new Set(formMoves().map((move) => move.name));
  const hits = found.value?.hits.filter((hit) => !hit.move || withForms.has(hit.move)) ?? [];
  const items = menuItemsWith(typed);
  const count = hits.length + items.length;
  const groups = grouped(hits, (hit) => HEADINGS[hit.kind]);
  const sections = (late: boolean) =>
    groups
      .filter(([heading]) => LATER.includes(heading) === late)
      .map(([heading, some]) => <Hits key={`${heading} ${found.value?.typed}`} heading={heading} hits={some} />);
  const isAnswered = !typed || found.value?.typed === typed;
  const asksToUndo = !!typed && typed.split(" ").every((word) => "undo take back rewind".includes(word.toLowerCase()));

  const box = useRef<HTMLDivElement>(null);
  const stops = () => [...(box.current?.querySelectorAll<HTMLElement>("input, button") ?? [])];
  // Enter may come before the answer does, and must not open a hit of what was typed earlier.
  const entered = useSignal(false);
  useLayoutEffect(() => {
    if (!(entered.value && isAnswered)) return;
    entered.value = false;
    if (typed) stops()[1]?.click();
  });
  const onKeyDown = (event: KeyboardEvent) => {
    const all = stops();
    const place = all.indexOf(event.target as HTMLElement);
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (event.isComposing) return;
    if (step) all.at((place + step) % all.length)?.focus();
    else if (event.key === "Enter" && place === 0) entered.value = true;
    else if (event.key === "Escape" && place === 0) close();
    else return;
    event.preventDefault();
  };
  // The button moves down or goes, so the keyboard stays with the last line that was on show.
  const showEarlier = () => {
    stops().at(-2)?.focus();
    pages.value++;
  };
  const { close } = useDialog();
  return (
    <Dialog title="Search" look="search">
      {/* biome-ignore lint/a11y/noStaticElementInteractions: it only hears the keys of the controls inside it */}
      <div class="stack" ref={box} onKeyDown={onKeyDown}>
        <input
          type="search"
          aria-label="Words to find"
          placeholder="A name, a few words or a move"
          autocomplete="off"
          value={query.value}
          onInput={(event) => {
            query.value = event.currentTarget.value;
            entered.value = false;
            pages.value = 1;
          }}
        />
        <Problem text={found.error ?? ""} />
        <p class={count || asksToUndo ? "visually-hidden" : "help"} role="status">
          {!typed &&
            "It looks through the journal, notes, scenes, characters, foes, game data, the table menu and these moves."}
          {typed && isAnswered && (count ? counted(count, "result") : "Nothing matches. Try fewer words.")}
          {!(isAnswered || found.value || found.error) && "Looking…"}
        </p>
        {asksToUndo && <RecentMoves />}
        {sections(false)}
        {items.length > 0 && <MenuHits items={items} />}
        {sections(true)}
        {found.value?.more_before && (
          <Button look="quiet small" onClick={showEarlier}>
            Show earlier lines
          </Button>
        )}
        {(!typed || found.error) && (
          <div class="menu">
            {formMoves().map((move) => (
              <Button key={move.name} look="tile" onClick={() => openMove(move.name)}>
                <strong data-move={move.name}>{move.title}</strong>
                <small>{move.help}</small>
              </Button>
            ))}
          </div>
        )}
      </div>
    </Dialog>
  );
}

function Hits({ heading, hits }: { heading: string; hits: Hit[] }) {
  const { close } = useDialog();
  const isWhole = useSignal(heading === HEADINGS.journal || hits.length <= AT_FIRST + 1);
  const list = useRef<HTMLDivElement>(null);
  const isUnfolding = useRef(false);
  useLayoutEffect(() => {
    if (isUnfolding.current) list.current?.querySelectorAll("button")[AT_FIRST]?.focus();
  }, [isWhole.value]);
  return (
    <section aria-label={heading}>
      <h3>{heading}</h3>
      <div class="menu" ref={list}>
        {(isWhole.value ? hits : hits.slice(0, AT_FIRST)).map((hit) => (
          <Button
            key={`${hit.seq} ${hit.piece} ${hit.pack} ${hit.move} ${hit.title}`}
            look="tile"
            onClick={() => goTo(hit, close)}
          >
            {hit.title && !hit.seq ? <strong>{hit.title}</strong> : <span>{hit.text}</span>}
            <small>{detailOf(hit)}</small>
          </Button>
        ))}
        {!isWhole.value && (
          <Button look="quiet small" onClick={() => (isUnfolding.current = isWhole.value = true)}>
            {hits.length - AT_FIRST} more in {heading}
          </Button>
        )}
      </div>
    </section>
  );
}

function MenuHits({ items }: { items: MenuItem[] }) {
  return (
    <section aria-label="Table menu">
      <h3>Table menu</h3>
      <div class="menu">
        {items.map(({ name, open, words = "" }) => (
          <Button key={name} look="tile" onClick={open}>
            <strong>{name}</strong>
            <small>{capitalised(words)}</small>
          </Button>
        ))}
      </div>
    </section>
  );
}

function detailOf({ title, text, at, pack }: Hit): string {
  const parts = at ? [title, dayOf(at)] : [pack && capitalised(pack), title && text !== title && text];
  return parts.filter(Boolean).join(" · ");
}

/** Undo belongs to a journal entry, so a search for it lists the latest that this seat can take back. */
function RecentMoves() {
  const recent = journal.value.filter((entry) => entry.can_undo && !entry.undone).slice(-3);
  return (
    <div class="menu">
      {!recent.length && <p class="help">You have no recent move to undo.</p>}
      {recent.reverse().map((entry) => (
        <Button key={entry.seq} look="tile" onClick={() => openDialog(<TakeBack entry={entry} />)}>
          <strong>{isGm.value ? "Undo or rewind" : "Undo"}</strong>
          <small>{entry.lines[0]?.text.slice(0, 120)}</small>
        </Button>
      ))}
    </div>
  );
}
