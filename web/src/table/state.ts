// The table as this seat sees it. A page shows one table, so this is module state.
import { batch, computed, signal } from "@preact/signals";
import type { Audience, Catalog, EntryView, Piece, TableView } from "../generated/api";
import type { Seat, Settings } from "../generated/common";
import { humanised, listed } from "../words";

export const game = signal("");
export const seat = signal("");
export const seq = signal(0);
export const pieces = signal<ReadonlyMap<string, Piece>>(new Map());
export const journal = signal<readonly EntryView[]>([]);
/** The last entry to arrive since the page was opened. */
export const latest = signal<EntryView | null>(null);
export const catalog = signal<Catalog | null>(null);

export const isGm = computed(() => seat.value === "gm");

const inOrder = new Intl.Collator("en", { numeric: true }).compare;
const age = (piece: Piece) => piece.id.slice(piece.kind.length);

const byKind = computed(() => {
  const kinds = new Map<string, Piece[]>();
  for (const piece of [...pieces.value.values()].sort((one, other) => inOrder(age(one), age(other)))) {
    if (!kinds.get(piece.kind)?.push(piece)) kinds.set(piece.kind, [piece]);
  }
  return kinds;
});

export const ofKind = (kind: string): Piece[] => byKind.value.get(kind) ?? [];
export const settings = computed(() => pieces.value.get("settings") as Settings | undefined);
export const optionOn = (option: string) => !!settings.value?.options.includes(option);
/** Whether an option that is on has taken this base move out of play. */
export const isReplaced = (move: string) =>
  !!catalog.value?.options.some((option) => optionOn(option.id) && option.replaces.includes(move));
export const seatName = (id: string | null) => (pieces.value.get(id ?? "") as Seat | undefined)?.name;
export const controls = (piece: { owner?: string | null } | undefined) => isGm.value || piece?.owner === seat.value;

export function labelOf(piece: Piece): string {
  const { name, title, text } = piece as { name?: string; title?: string; text?: string };
  return name || title || text?.slice(0, 40) || humanised(piece.kind);
}

/** Who can see a secret, or nothing if everyone can. */
export function seenBy({ gm, players, seats, owner }: Audience): string {
  if (gm && players) return "";
  const named = [...new Set([...seats, ...(owner ? [owner] : [])])];
  const names = named.map((id) => (id === seat.value ? "you" : (seatName(id) ?? "a former player")));
  const all = [...(players ? ["the players"] : []), ...names, ...(gm ? ["the GM"] : [])];
  return `Only ${listed(all)}`;
}

export function load(view: TableView): void {
  // What happened while the connection was down is still news, and this seat's own roll most of all.
  const missed = view.journal.filter((entry) => seq.peek() && entry.seq > seq.peek() && entry.lines.length);
  const news = missed.filter((entry) => entry.seat === view.seat).at(-1) ?? missed.at(-1);
  batch(() => {
    if (news) latest.value = news;
    game.value = view.game;
    seat.value = view.seat;
    seq.value = view.seq;
    pieces.value = new Map(view.pieces.map((piece) => [piece.id, piece]));
    journal.value = view.journal;
  });
}

export function apply(entry: EntryView): void {
  const next = new Map(pieces.value);
  for (const id of entry.removed) next.delete(id);
  for (const piece of entry.put) next.set(piece.id, piece);
  const [undoes, redoes] = [new Set(entry.undoes), new Set(entry.redoes)];
  const marked = journal.value.map((old) => {
    const undone = undoes.has(old.seq) || (old.undone && !redoes.has(old.seq));
    const lines = old.lines.map((line) => (undone && line.tone === "speech" ? { ...line, text: "" } : line));
    return undone === old.undone ? old : { ...old, undone, lines };
  });
  batch(() => {
    seq.value = entry.seq;
    pieces.value = next;
    journal.value = entry.lines.length || entry.dice.length ? [...marked, entry] : marked;
    if (entry.lines.length) latest.value = entry;
  });
}
