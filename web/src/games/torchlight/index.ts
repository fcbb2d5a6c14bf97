import type { Piece } from "../../generated/api";
import type { GameUi } from "../../table/layout";
import { Party } from "./characters/Party";
import { WealthRatings } from "./gear/WealthRatings";
import { torchlight } from "./hands";
import { Scene } from "./Scene";
import { Status } from "./Status";
import { Tray } from "./Tray";

const DRAWN = ["fight.start", "turn.end", "attack", "cast", "first_aid", "reload", "brace", "dodge", "answer"];

/** The tray and the sheet have controls for these, which say when they can be used. */
const ON_THE_SHEET = [
  ...["check", "reload", "brace", "first_aid", "surprise", "initiative", "move", "character.figures"],
  ...["scroll.learn", "scroll.copy", "tome.study", "fighter.real_dice"],
];
const WHILE_MAKING = ["character.abandon", "character.edit", "character.give", "override", "discard"];

function suitsMenu(move: string, { id }: Piece): boolean {
  const character = torchlight.get("character", id);
  if (!character) return true;
  return character.in_play ? move !== "character.abandon" && !ON_THE_SHEET.includes(move) : WHILE_MAKING.includes(move);
}

export const ui: GameUi = {
  Sheet: Party,
  Scene,
  Tray,
  Status,
  WealthTrait: WealthRatings,
  draws: ({ move }) => DRAWN.includes(move),
  suitsMenu,
  handMade: [
    ...["wealth.rate", "wealth.test"],
    ...["character.race", "character.train", "character.finish", "skill.pick", "skill.drop"],
    ...["points.base", "points.roll", "points.settle", "realm.pick", "gold.roll", "shop.buy", "shop.sell", "shop.done"],
    ...["gear.ready", "gear.stow", "attack", "cast", "scroll.cast", "dodge", "answer"],
  ],
};
