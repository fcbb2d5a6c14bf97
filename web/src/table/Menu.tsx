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

export function Menu() {
  const items: [string, () => unknown, boolean?][] = [
    ["Seats", () => openDialog(<Seats />)],
    ["Use another device too", () => openDialog(<AnotherDevice of={seat.value} />)],
    ["Show on a TV", () => openDialog(<ShowOnATv />), isGm.value],
    ["When the table waits for me", () => openDialog(<AttentionSettings />)],
    ["Roll any dice", () => openDialog(<FreeRoll />)],
    ["Compare odds", () => open("/odds")],
    ["Whisper", () => common.ask("whisper")],
    ["Lines and veils", () => openDialog(<LinesAndVeils />)],
    ["House rules", () => openDialog(<HouseRules />)],
    ["Try a fight", () => tryAFight(), isGm.value],
    ["Game data", () => openDialog(<PackList />), isGm.value],
    ["Discord", openDiscord, isGm.value],
    ["Rename the table", () => common.ask("table.rename"), isGm.value],
    ["Print and save", () => openDialog(<TakeAway />)],
    ["All my tables", () => location.assign("/")],
  ];
  return (
    <Dialog title={settings.value?.name ?? ""} help={catalog.value?.name}>
      <div class="stack">
        <div class="menu">
          {items.map(
            ([name, action, shown = true]) =>
              shown && (
                <Button key={name} onClick={action}>
                  {name}
                </Button>
              ),
          )}
        </div>
        <Segments label="Theme" choices={THEMES} value={theme.value} onChange={applyTheme} />
      </div>
    </Dialog>
  );
}
