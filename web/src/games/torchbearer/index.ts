import type { GameUi } from "../../table/layout";
import { Party } from "./Party";
import { RumorUses } from "./RumorUses";
import { Scene } from "./Scene";
import { Status } from "./Status";
import { Tray } from "./Tray";

export const ui: GameUi = {
  Sheet: Party,
  Scene,
  Tray,
  Status,
  RumorUses,
  handMade: [
    ...["character.create", "session.end", "spell.cast", "hydra.invoke"],
    ...["test.begin", "test.roll", "test.reroll", "test.give_up", "conflict.start", "conflict.arm", "conflict.favour"],
    ...["conflict.improvise", "conflict.script", "conflict.reveal", "conflict.throw", "conflict.share"],
  ],
};
