import { computed } from "@preact/signals";
import type { Piece } from "../../../generated/api";
import { isGm, labelOf, ofKind } from "../../../table/state";
import { Button } from "../../../ui/Button";
import { openDialog } from "../../../ui/Dialog";
import { later } from "../../../ui/later";
import { backToThePresent, excerpt, showOnly } from "./excerpt";

const JournalIndex = later(async () => (await import("./JournalIndex")).JournalIndex);

const FILTERS = [
  ["", "Everything"],
  ["only=story", "Story and chat"],
  ["only=rolls", "Rolls"],
  ["only=starred", "Starred"],
];

const characters = computed(() =>
  ofKind("character")
    .filter((each: Piece & { gmc?: boolean }) => isGm.value || !each.gmc)
    .map((each) => [`character=${encodeURIComponent(each.id)}`, `Only ${labelOf(each)}`]),
);

export function JournalBar() {
  const { filter = "", marked } = excerpt.value ?? {};
  return (
    <div class="journal-bar">
      <Button look="quiet small" icon="journal" onClick={() => openDialog(<JournalIndex />)}>
        Index
      </Button>
      <select aria-label="Filter the entries" value={filter} onChange={(event) => showOnly(event.currentTarget.value)}>
        {[...FILTERS, ...characters.value].map(([value, name]) => (
          <option key={value} value={value}>
            {name}
          </option>
        ))}
      </select>
      {marked && (
        <Button look="small primary" onClick={() => (filter ? showOnly(filter) : backToThePresent())}>
          Back to now
        </Button>
      )}
    </div>
  );
}
