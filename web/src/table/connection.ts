// Keeps the state, the offers and the packs live.
import { effect, signal } from "@preact/signals";
import { api, pause } from "../api";
import { hearOfDiscord } from "../discord/state";
import { stalePack, takePack } from "../games/common/game_data/packs";
import type { EntryView, Offers, PackInForce, SeatLink, TableView } from "../generated/api";
import { savedSeats, saveSeat } from "../saved";
import { offered } from "./offers";
import { apply, journal, load, seat, seq } from "./state";

export const status = signal<"connecting" | "live" | "lost">("connecting");
/** Why this seat cannot connect, when trying again would not help. */
export const shutOut = signal("");
/** It cannot connect because the server has no such table. */
export const isGone = signal(false);
/** For the GM: who is asking for their seat back. */
export const asking = signal<{ seat: string; code: string }[]>([]);
/** Why the last connection failed, if the server said. */
export const trouble = signal("");
export const credentials = { table: "", token: "" };

const PING_EVERY = 10_000;

export const tableApi = <T>(path: string, body?: unknown) =>
  api<T>(`/tables/${credentials.table}${path}`, { body, token: credentials.token });

let renewing = false;

/** The old link stops working before the new one arrives, which must not shut this page out. */
export async function freshLink(of: string): Promise<SeatLink> {
  renewing = of === seat.value;
  const link = await tableApi<SeatLink>(`/seats/${of}/token`, {}).finally(() => (renewing = false));
  if (of === seat.value) {
    const saved = savedSeats().find((each) => each.token === credentials.token);
    credentials.token = link.token;
    if (saved) saveSeat({ ...saved, token: link.token });
  }
  return link;
}

export async function stayConnected(table: string, token: string): Promise<void> {
  Object.assign(credentials, { table, token });
  effect(() => {
    if (seq.value > offered.peek().seq && status.value === "live") fetchOffers();
  });
  effect(() => {
    if (stalePack.value && status.value === "live") fetchPacks();
  });
  for (let failures = 0; !shutOut.value; failures++) {
    if (await connection()) failures = 0;
    status.value = "lost";
    await pause(Math.min(3000, 200 * 2 ** failures) * (0.5 + Math.random()));
  }
}

let fetchingOffers = false;

/** One request at a time, however fast entries come. */
async function fetchOffers(): Promise<void> {
  if (fetchingOffers) return;
  fetchingOffers = true;
  while (seq.peek() > offered.peek().seq && status.peek() === "live") {
    await tableApi<Offers>("/offers?controls=true").then(
      (reply) => (offered.value = reply),
      () => pause(1000),
    );
  }
  fetchingOffers = false;
}

let fetchingPacks = false;

async function fetchPacks(): Promise<void> {
  if (fetchingPacks) return;
  fetchingPacks = true;
  for (let stale = stalePack.peek(); stale && status.peek() === "live"; stale = stalePack.peek()) {
    const [pack, version] = stale;
    await tableApi<PackInForce>(`/packs/${pack}/entries`).then(
      (reply) => takePack(pack, version, reply),
      () => pause(1000),
    );
  }
  fetchingPacks = false;
}

/** Lasts as long as one connection does, and says whether it ever went live. */
function connection(): Promise<boolean> {
  return new Promise((resolve) => {
    const socket = new WebSocket(`${location.origin.replace("http", "ws")}/api/tables/${credentials.table}/live`);
    const { token } = credentials;
    let live = false;
    let heard = true;
    let over = false;
    const early: EntryView[] = [];
    const end = () => {
      over = true;
      clearInterval(watchdog);
      document.removeEventListener("visibilitychange", onWake);
      socket.onmessage = socket.onclose = null;
      socket.close();
      resolve(live);
    };
    const ping = () => {
      heard = false;
      if (socket.readyState === socket.OPEN) socket.send("ping");
    };
    // A phone that slept comes back with a connection that looks open and is dead.
    const onWake = () => {
      if (document.hidden || !live) return;
      ping();
      setTimeout(() => heard || end(), 2000);
    };
    const watchdog = setInterval(() => (heard ? ping() : end()), PING_EVERY);
    document.addEventListener("visibilitychange", onWake);
    // The view may be large. It comes by a request of its own, so that pings are answered meanwhile.
    const goLive = (view: TableView) => {
      if (over) return;
      load(view);
      live = true;
      status.value = "live";
      trouble.value = "";
      for (const entry of early.splice(0)) take(entry);
    };
    socket.onopen = () => socket.send(JSON.stringify({ token, view: false }));
    socket.onclose = ({ code }) => {
      isGone.value = code === 4404;
      if ((code === 4401 || code === 4404) && token === credentials.token && !renewing) shutOut.value = trouble.value;
      end();
    };
    socket.onmessage = ({ data }) => {
      const message = JSON.parse(data);
      heard = true;
      if (message.error) trouble.value = message.error.message;
      else if (message.asking) asking.value = message.asking;
      else if (message.discord) hearOfDiscord(message.discord);
      else if (message.watching) {
        asking.value = [];
        tableApi<TableView>("").then(goLive, end);
      } else if (message.seq) live ? take(message) : early.push(message);
    };
  });
}

function take(entry: EntryView): void {
  if (entry.seq <= seq.peek()) return;
  apply(entry);
  if (entry.redoes.length) recoverWords().catch(() => {});
}

/** A message that was taken back came without its words, and has just been put back. */
async function recoverWords(): Promise<void> {
  const lacksWords = (entry: EntryView) => !entry.undone && entry.lines.some((line) => !line.text);
  for (const { seq: wanted } of journal.peek().filter(lacksWords).reverse()) {
    if (!journal.peek().some((entry) => entry.seq === wanted && lacksWords(entry))) continue;
    const { entries } = await tableApi<{ entries: EntryView[] }>(`/journal?before=${wanted + 1}`);
    const lines = new Map(entries.map((entry) => [entry.seq, entry.lines]));
    journal.value = journal.value.map((entry) => ({ ...entry, lines: lines.get(entry.seq) ?? entry.lines }));
  }
}

function once(holds: () => boolean): Promise<void> {
  let stop = () => {};
  return new Promise<void>((resolve) => {
    stop = effect(() => void (holds() && resolve()));
  }).then(() => stop());
}

export const packsFetched = () => once(() => !stalePack.value);

/** Only the socket changes the state, which keeps entries in order. This waits briefly for it, and what follows. */
export function caughtUp(target: number): Promise<unknown> {
  const arrived = once(() => Math.min(seq.value, offered.value.seq) >= target && !stalePack.value);
  return Promise.race([arrived, pause(1500)]);
}
