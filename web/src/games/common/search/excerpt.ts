// A part of the journal that is shown in place of its latest entries: an older stretch, or what a filter keeps.
import { effect, signal } from "@preact/signals";
import { messageOf } from "../../../api";
import type { EntryView } from "../../../generated/api";
import { tableApi } from "../../../table/connection";
import { tab } from "../../../table/layout";
import { journal, seq } from "../../../table/state";
import { toast } from "../../../ui/Toast";

export interface Excerpt {
  /** As the server takes it, such as "only=rolls". Empty for none. */
  filter: string;
  entries: EntryView[];
  hasEarlier: boolean;
  /** If not, it reaches the present, and new entries join it. */
  hasLater: boolean;
  /** The entry that was asked for. */
  marked?: number;
  /** It differs each time that the reader goes somewhere else. */
  visit: number;
  /** The table's `seq` when it was read. */
  asOf: number;
}

const PAGE = 50;

export const excerpt = signal<Excerpt | null>(null);

let visits = 0;
let turn: Promise<unknown> = Promise.resolve();

const page = async (filter: string, edge: string) =>
  (await tableApi<{ entries: EntryView[] }>(`/journal?${[edge, filter].filter(Boolean).join("&")}`)).entries;

/** One change at a time. One that is overtaken by another visit is dropped. */
function change(next: (now: Excerpt | null) => Promise<Excerpt | null>): Promise<void> {
  const visit = visits;
  const run = async () => {
    const made = visit === visits ? await next(excerpt.peek()) : null;
    if (visit === visits) excerpt.value = made;
  };
  const done = turn.then(run).catch((error) => toast(messageOf(error)));
  turn = done;
  return done;
}

export function backToThePresent(): void {
  visits++;
  excerpt.value = null;
}

/** Whoever writes in the journal should see their own line arrive. Only this filter is sure to keep it. */
export function makeWayFor(filter: "only=story" | "only=rolls"): void {
  if (excerpt.value?.marked || excerpt.value?.filter !== filter) backToThePresent();
}

export async function showOnly(filter: string): Promise<void> {
  if (!filter) return backToThePresent();
  const [visit, asOf] = [++visits, seq.peek()];
  await change(async () => {
    const entries = await page(filter, "");
    return { filter, entries, hasEarlier: entries.length === PAGE, hasLater: false, visit, asOf };
  });
}

/** At that entry, or at the next that this seat can see. */
export function openAt(wanted: number, filter = ""): Promise<void> {
  const [visit, asOf] = [++visits, seq.peek()];
  tab.value = "journal";
  return change(async () => {
    const [before, after] = await Promise.all([page(filter, `before=${wanted}`), page(filter, `after=${wanted - 1}`)]);
    const [hasEarlier, hasLater] = [before.length === PAGE, after.length === PAGE];
    return { filter, entries: [...before, ...after], hasEarlier, hasLater, marked: after[0]?.seq, visit, asOf };
  });
}

export const showEarlier = () =>
  change(async (now) => {
    if (!now) return null;
    const more = await page(now.filter, `before=${now.entries[0]?.seq}`);
    return { ...now, entries: [...more, ...now.entries], hasEarlier: more.length === PAGE };
  });

export const showLater = () => change(async (now) => now && extended(now));

async function extended(now: Excerpt): Promise<Excerpt> {
  const more = await page(now.filter, `after=${now.entries.at(-1)?.seq ?? 0}`);
  return { ...now, entries: [...now.entries, ...more], hasLater: more.length === PAGE };
}

/** The server says what a filter keeps, so new entries are asked for. An undo or a star can change old ones too. */
async function refreshed(now: Excerpt | null): Promise<Excerpt | null> {
  const asOf = seq.peek();
  if (!now || now.asOf === asOf) return now;
  const takesBack = journal.peek().some((each) => each.seq > now.asOf && each.undoes.length + each.redoes.length);
  const isChanged = takesBack || now.filter === "only=starred";
  const until = now.hasLater ? (now.entries.at(-1)?.seq ?? 0) : asOf;
  const entries = isChanged ? [] : [...now.entries];
  let { hasLater } = now;
  let from = isChanged ? (now.hasEarlier ? (now.entries[0]?.seq ?? 1) - 1 : 0) : (entries.at(-1)?.seq ?? 0);
  while (from < until) {
    const more = await page(now.filter, `after=${from}`);
    entries.push(...more);
    if (more.length < PAGE) hasLater = false;
    from = more[PAGE - 1]?.seq ?? until;
  }
  return { ...now, entries, hasLater, asOf };
}

effect(() => {
  if (excerpt.value && excerpt.value.asOf < seq.value) change(refreshed);
});
