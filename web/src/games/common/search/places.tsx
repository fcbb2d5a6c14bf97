// Opening a hit in its place.
import { pause } from "../../../api";
import { MoveForm } from "../../../forms/MoveForm";
import { OverrideAny } from "../../../forms/Override";
import type { Hit } from "../../../generated/api";
import type { Note, PreparedScene } from "../../../generated/common";
import { type Tab, tab } from "../../../table/layout";
import { isGm, pieces } from "../../../table/state";
import { Dialog, openDialog } from "../../../ui/Dialog";
import { StandIn } from "../../../ui/StandIn";
import { toast } from "../../../ui/Toast";
import { capitalised, humanised } from "../../../words";
import { place, togglePrep } from "../adventures/place";
import { packEntries } from "../game_data/packs";
import { openAt } from "./excerpt";

const PANELS: [string, Tab][] = [
  [".sheet-panel", "sheet"],
  [".notes-panel", "notes"],
];

export const openMove = (name: string) => openDialog(name === "override" ? <OverrideAny /> : <MoveForm name={name} />);

export async function goTo(hit: Hit, close: () => void): Promise<void> {
  const piece = pieces.value.get(hit.piece ?? "");
  if (hit.move) return openMove(hit.move);
  if (hit.pack) return openEntry(hit.pack, hit.title);
  if (hit.kind === "recap" && piece) {
    const { Recaps } = await import("../campaign/Recaps");
    return openDialog(<Recaps session={(piece as Note).session ?? undefined} />);
  }
  close();
  if (hit.kind.startsWith("prepared") && piece) {
    place.value = { adventure: (piece as PreparedScene).adventure, page: piece.id };
    return;
  }
  if (place.value) togglePrep();
  if (hit.seq) return openAt(hit.seq);
  await showCard(hit);
}

/** The games draw their own cards, each under the name of its character or foe. */
async function showCard({ kind, piece, title }: Hit): Promise<void> {
  const named = (each: HTMLElement) => each.dataset.piece === piece || each.getAttribute("aria-label") === title;
  const card =
    [...document.querySelectorAll<HTMLElement>("main article")].find(named) ??
    document.querySelector<HTMLElement>(kind === "scene" ? ".scene-panel" : '[aria-label="Out of sight"]');
  if (!card) return toast(`${title} is not in play just now.`);
  tab.value = PANELS.find(([panel]) => card.closest(panel))?.[1] ?? "scene";
  card.querySelector<HTMLElement>('header [aria-expanded="false"]')?.click();
  // The panel must first be drawn, and the dialog give its focus back.
  await pause(50);
  card.tabIndex = -1;
  card.dataset.found = "";
  card.addEventListener("blur", () => delete card.dataset.found, { once: true });
  card.focus({ preventScroll: true });
  card.scrollIntoView();
}

async function openEntry(pack: string, name: string): Promise<void> {
  const entry = packEntries(pack).find((each) => each.name === name);
  if (!entry) return toast(`${name} is no longer in the game data.`);
  if (isGm.value) return (await import("../game_data/PackList")).editEntry(pack, entry);
  const { name: _, stand_in, rules, ...fields } = entry;
  openDialog(
    <Dialog title={name} help={capitalised(pack)}>
      <StandIn of={entry} />
      <dl class="entry-fields">
        {Object.entries(fields).map(
          ([field, value]) =>
            inWords(value) && (
              <div key={field}>
                <dt>{humanised(field)}</dt>
                <dd>{inWords(value)}</dd>
              </div>
            ),
        )}
      </dl>
    </Dialog>,
  );
}

function inWords(value: unknown): string {
  if (value === true) return "Yes";
  if (!value) return "";
  if (Array.isArray(value)) return value.map(inWords).filter(Boolean).join("; ");
  if (typeof value !== "object") return String(value);
  const parts = Object.entries(value).filter(([field, each]) => field !== "rules" && inWords(each));
  return parts.map(([field, each]) => (field === "name" ? each : `${humanised(field)} ${inWords(each)}`)).join(", ");
}
