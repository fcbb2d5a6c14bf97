import { computed } from "@preact/signals";
import type { EntryView } from "../../../generated/api";
import { common } from "../../../table/hands";
import { seat, seatName } from "../../../table/state";
import { Button } from "../../../ui/Button";
import { grouped, listed } from "../../../words";

const byEntry = computed(() => new Map(grouped(common.all("star"), ({ entry }) => String(entry))));

export function StarButton({ entry }: { entry: EntryView }) {
  const seats = byEntry.value.get(String(entry.seq))?.map((star) => star.seat) ?? [];
  const isMine = seats.includes(seat.value);
  const others = seats.flatMap((each) => (each === seat.value ? [] : (seatName(each) ?? "a former player")));
  const whose = others.length ? ` (starred by ${listed(others)})` : "";
  return entry.lines.length ? (
    <Button
      look={`quiet small star ${seats.length ? "starred" : ""}`}
      icon="star"
      pressed={isMine}
      label={`Star${whose}: ${entry.lines[0]?.text.slice(0, 80)}`}
      onClick={() => common.move("star", { entry: entry.seq, starred: !isMine })}
    />
  ) : null;
}
