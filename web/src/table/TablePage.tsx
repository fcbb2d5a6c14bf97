import { computed, effect } from "@preact/signals";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { api, loadAgain, messageOf, persistently } from "../api";
import { DiscordNotice } from "../discord/Notice";
import { loadGameUi } from "../games";
import { place, togglePrep } from "../games/common/adventures/place";
import { hasAGuideBeside, Stage } from "../games/common/adventures/Stage";
import { Bookmarks } from "../games/common/aids/Bookmarks";
import { RandomTables } from "../games/common/aids/RandomTables";
import { Rumors } from "../games/common/aids/Rumors";
import { Wealth } from "../games/common/aids/Wealth";
import { BetweenSessions, StorySoFar } from "../games/common/campaign/Sessions";
import { Gallery, PictureNotice } from "../games/common/pictures/OnShow";
import { openSearch, useSearchKeys } from "../games/common/search/open";
import { Notes } from "../games/common/table/Notes";
import { PauseBanner } from "../games/common/table/Safety";
import { Invite, SeatRequests } from "../games/common/table/Seats";
import type { Catalog } from "../generated/api";
import { Front } from "../pages/Front";
import { saveSeat, tokenFor } from "../saved";
import { tryAFight } from "../simulation/open";
import { Button } from "../ui/Button";
import { DialogHost, openDialog } from "../ui/Dialog";
import { Problem } from "../ui/Form";
import { Icon } from "../ui/Icon";
import { later } from "../ui/later";
import { humanised } from "../words";
import { callForAttention } from "./attention";
import { credentials, packsFetched, shutOut, status, stayConnected, trouble } from "./connection";
import { common } from "./hands";
import { Journal } from "./Journal";
import { SkipLinks, useFocusKeeper } from "./keyboard";
import { Latest } from "./Latest";
import { type GameUi, gameUi, isNarrow, type Tab, tab } from "./layout";
import { Menu } from "./Menu";
import { NoSeat } from "./NoSeat";
import { openOutbox } from "./outbox";
import { catalog, game, isGm, seat, seatName, settings } from "./state";
import { Unsent, WaitsHere } from "./Unsent";
import { PlainOffers, WaitingLine } from "./Waiting";

const myName = computed(() => seatName(seat.value));

const isPreparing = computed(() => isGm.value && !!place.value);
const Prep = later(async () => (await import("../games/common/adventures/Prep")).Prep);

function open(table: string): void {
  const token = tokenFor(table);
  if (!token) {
    shutOut.value = "This browser has no seat at that table.";
    return;
  }
  stayConnected(table, token);
  callForAttention();
  effect(() => {
    if (!game.value) return;
    if (seat.peek() === "display") return location.replace(`/tv/${table}#${token}`);
    const fetchRules = () => api<Catalog>(`/games/${game.value}?for_players=${!isGm.peek()}`);
    Promise.all([persistently(fetchRules), loadGameUi(game.value).catch(loadAgain)]).then(
      async ([rules, ui]) => {
        if (isGm.peek()) tab.value = "scene";
        catalog.value = rules;
        await packsFetched();
        gameUi.value = ui;
        openOutbox();
      },
      (error) => (shutOut.value = messageOf(error)),
    );
  });
  effect(() => {
    const [name, rules, me] = [settings.value?.name, catalog.value, myName.value];
    if (!name || !rules || !me || status.value !== "live") return;
    // Once it is saved, the token leaves the address bar, where others could see or copy it.
    if (
      saveSeat({ ...credentials, name, game: rules.name, seat: me, isGm: isGm.peek(), at: Date.now() }) &&
      location.hash === `#${token}`
    ) {
      history.replaceState(null, "", location.pathname);
    }
  });
}

export function TablePage({ id }: { id: string }) {
  useEffect(() => open(id), [id]);
  if (shutOut.value) return <NoSeat table={id} />;
  if (gameUi.value) return <Table ui={gameUi.value} />;
  return (
    <Front title="Rushlight" lead={status.value === "lost" ? "Looking for the table…" : "Lighting the table…"}>
      <Problem text={trouble.value} />
    </Front>
  );
}

const TABS: Tab[] = ["sheet", "scene", "journal", "notes"];

/** On a laptop they lie under the scene, which may be long. */
const toNotes = () => document.querySelector(".notes-panel")?.scrollIntoView();

function Table({ ui }: { ui: GameUi }) {
  const tabName = (each: Tab) => (each === "sheet" && isGm.value ? "Party" : humanised(each));
  // On a phone the scene and the notes take turns in one panel, and each keeps its place.
  const middle = useRef<HTMLDivElement>(null);
  const [tray, sheets] = [useFocusKeeper(), useFocusKeeper()];
  const places = useRef<Partial<Record<Tab, number>>>({});
  useLayoutEffect(() => {
    if (isNarrow.peek()) middle.current?.scrollTo(0, places.current[tab.value] ?? 0);
  }, [tab.value]);
  return (
    <div class="table" data-tab={tab.value}>
      {!isPreparing.value && <SkipLinks />}
      <TopBar />
      <div class="notices">
        <PauseBanner />
        {status.value === "lost" && (
          <p class="banner" role="status">
            Reconnecting… Moves you make will be sent when the table is back.
          </p>
        )}
        <Unsent />
        <SeatRequests />
        <DiscordNotice />
        <PictureNotice />
        <BetweenSessions />
        <div class="status-line" role="status">
          <ui.Status />
          <WaitingLine />
        </div>
      </div>
      {isPreparing.value && <Prep />}
      <main hidden={isPreparing.value}>
        <section ref={sheets} class="panel sheet-panel" aria-label={tabName("sheet")} tabIndex={-1}>
          <ui.Sheet />
        </section>
        <div
          class="panel middle"
          ref={middle}
          onScroll={({ currentTarget: box }) => (places.current[tab.value] = box.scrollTop)}
        >
          <Button look="quiet small to-notes" icon="notes" onClick={toNotes}>
            Notes and aids
          </Button>
          <section class="scene-panel" aria-label="Scene" tabIndex={-1}>
            {!hasAGuideBeside() && <Stage />}
            <ui.Scene />
            {isGm.value && (
              <div class="row end">
                <Button look="quiet small" icon="chart" onClick={() => tryAFight()}>
                  Try this fight
                </Button>
              </div>
            )}
          </section>
          <div class="notes-panel" tabIndex={-1}>
            <Notes />
            <StorySoFar />
            <Gallery />
            <Rumors />
            <RandomTables />
            <Wealth />
            <Bookmarks />
          </div>
        </div>
        {hasAGuideBeside() && (
          <aside class="guide" aria-label="The prepared scene">
            <Stage />
          </aside>
        )}
        <section ref={tray} class="tray" aria-label="Dice tray" tabIndex={-1}>
          <Latest />
          <PlainOffers drawn={ui.draws} />
          <ui.Tray />
        </section>
        <Journal />
      </main>
      <nav class="tabs" aria-label="Panels" hidden={isPreparing.value}>
        {TABS.map((each) => (
          <Button key={each} icon={each} pressed={tab.value === each} onClick={() => (tab.value = each)}>
            {tabName(each)}
          </Button>
        ))}
      </nav>
      <DialogHost notice={<WaitsHere />} />
    </div>
  );
}

function TopBar() {
  useSearchKeys();
  return (
    <header class="top-bar">
      <Icon name="flame" />
      <h1>{settings.value?.name}</h1>
      {isGm.value && (
        <Button look={isPreparing.value ? "small primary" : "small"} onClick={togglePrep}>
          {isPreparing.value ? "Table" : "Prep"}
        </Button>
      )}
      {isGm.value && (
        <Button look="small" onClick={() => openDialog(<Invite />)}>
          Invite
        </Button>
      )}
      <Button look="quiet" icon="pause" label="Play the pause card" onClick={() => common.move("safety.pause", {})} />
      <Button look="quiet" icon="search" label="Open the search" onClick={openSearch} />
      <Button look="quiet" icon="menu" label="Table menu" onClick={() => openDialog(<Menu />)} />
    </header>
  );
}
