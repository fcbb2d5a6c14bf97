import { openDiscord } from "../discord/Notice";
import { HouseRules } from "../games/common/house_rules/HouseRules";
import { FreeRoll } from "../games/common/table/FreeRoll";
import { LinesAndVeils } from "../games/common/table/Safety";
import { AnotherDevice, Seats } from "../games/common/table/Seats";
import { tryAFight } from "../simulation/open";
import { applyTheme, type Theme, theme } from "../theme";
import { Button } from "../ui/Button";
import { Dialog, openDialog } from "../ui/Dialog";
import { Segments } from "../ui/fields";
import { later } from "../ui/later";
import { common } from "./hands";
import { catalog, isGm, seat, settings } from "./state";
import { TakeAway } from "./TakeAway";

const PackList = later(async () => (await import("../games/common/game_data/PackList")).PackList);
const ShowOnATv = later(async () => (await import("../display/ShowOnATv")).ShowOnATv);
const AttentionSettings = later(async () => (await import("./AttentionSettings")).AttentionSettings);

const THEMES: { value: Theme; name: string }[] = [
  { value: "auto", name: "As this device" },
  { value: "light", name: "Light" },
  { value: "dark", name: "Dark" },
];

export interface MenuItem {
  name: string;
  open: () => unknown;
  /** What else someone might search for to find it. One that is a move has none, and is found as that move. */
  words?: string;
  gmOnly?: boolean;
}

const ITEMS: MenuItem[] = [
  { name: "Seats", open: () => openDialog(<Seats />), words: "players, links, away" },
  { name: "Use another device too", open: () => openDialog(<AnotherDevice of={seat.value} />), words: "phone, link" },
  { name: "Show on a TV", open: () => openDialog(<ShowOnATv />), words: "display, screen", gmOnly: true },
  { name: "When the table waits for me", open: () => openDialog(<AttentionSettings />), words: "sound, notifications" },
  { name: "Roll any dice", open: () => openDialog(<FreeRoll />), words: "free roll" },
  { name: "Compare odds", open: () => open("/odds"), words: "chance, probability" },
  { name: "Whisper", open: () => common.ask("whisper") },
  { name: "Lines and veils", open: () => openDialog(<LinesAndVeils />), words: "safety" },
  { name: "House rules", open: () => openDialog(<HouseRules />), words: "options" },
  { name: "Try a fight", open: () => tryAFight(), words: "simulate, balance", gmOnly: true },
  { name: "Game data", open: () => openDialog(<PackList />), words: "packs, bestiary", gmOnly: true },
  { name: "Discord", open: openDiscord, words: "webhook", gmOnly: true },
  { name: "Rename the table", open: () => common.ask("table.rename"), gmOnly: true },
  { name: "Print and save", open: () => openDialog(<TakeAway />), words: "chronicle, sheets, PDF, export, download" },
  { name: "All my tables", open: () => location.assign("/"), words: "start page" },
];

const itsOwn = () => ITEMS.filter((item) => isGm.value || !item.gmOnly);

/** The items that have the start of every word. */
export function menuItemsWith(query: string): MenuItem[] {
  const wordsOf = (text: string) => text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
  const wanted = wordsOf(query);
  const theme: MenuItem = { name: "Theme", open: () => openDialog(<Menu />), words: "light or dark mode" };
  return [...itsOwn(), theme].filter(({ name, words }) => {
    const known = wordsOf(`${name} ${words}`);
    return words && wanted.length > 0 && wanted.every((word) => known.some((each) => each.startsWith(word)));
  });
}

export function Menu() {
  return (
    <Dialog title={settings.value?.name ?? ""} help={catalog.value?.name}>
      <div class="stack">
        <div class="menu">
          {itsOwn().map(({ name, open }) => (
            <Button key={name} onClick={open}>
              {name}
            </Button>
          ))}
        </div>
        <Segments label="Theme" choices={THEMES} value={theme.value} onChange={applyTheme} />
      </div>
    </Dialog>
  );
}
