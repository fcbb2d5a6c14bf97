import type { GameUi } from "../../table/layout";
import { Party } from "./characters/Party";
import { RumorUses } from "./characters/RumorUses";
import { Resources } from "./gear/Resources";
import { tb } from "./hands";
import { Scene } from "./Scene";
import { Status } from "./Status";
import { Tray } from "./Tray";

const DRAWN = [
  ...["test.roll", "test.help", "test.cancel", "test.accept", "test.luck", "test.reroll", "test.give_up", "test.rule"],
  ...["setback.twist", "setback.condition", "setback.tax", "twist.roll", "twist.apply"],
  ...["conflict.start", "conflict.arm", "conflict.script", "conflict.reveal", "conflict.throw", "conflict.react"],
  ...["conflict.share", "conflict.maneuver", "conflict.armour", "conflict.close"],
];

export const ui: GameUi = {
  Sheet: Party,
  Scene,
  Tray,
  Status,
  RumorUses,
  WealthTrait: Resources,
  draws: ({ move, prompt }) =>
    DRAWN.includes(move) || (move === "discard" && !!(tb.get("test", prompt) ?? tb.get("omen", prompt))),
  handMade: [
    ...[
      "character.create",
      "character.random",
      "session.end",
      "spell.cast",
      "conflict.react",
      "d20.monster",
      "d20.room",
    ],
    ...[
      "light.kindle",
      "item.refill",
      "spell.learn",
      "spell.scribe",
      "town.buy",
      "test.rule",
      "benefit.take",
      "benefit.drop",
    ],
    ...["test.begin", "test.roll", "test.reroll", "test.give_up", "conflict.start", "conflict.arm", "conflict.favour"],
    ...["conflict.improvise", "conflict.script", "conflict.reveal", "conflict.throw", "conflict.share"],
  ],
};
