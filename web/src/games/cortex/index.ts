import type { GameUi } from "../../table/layout";
import type { Control } from "../../table/offers";
import { Party } from "./characters/Party";
import { WealthTrait } from "./characters/WealthTrait";
import { Tray } from "./dice/Tray";
import { actorById } from "./hands";
import { isDrawnByAPart, type Part, parts } from "./parts";
import { Scene } from "./Scene";
import { Status } from "./Status";

const HAND_MADE = [
  "act",
  "react",
  "roll.settle",
  "roll.add_result",
  "roll.add_effect",
  "effect.assign",
  "sfx.on_roll",
  "sfx.use",
  "sfx.pass",
  "sfx.end",
  "sfx.write",
];

const FOR_FOES = ["foe.save", "actor.reveal"];

/** The end of a decided fight is left to a plain button in the tray. */
const isDrawn = ({ move, usual }: Control) =>
  HAND_MADE.includes(move) || move === "order.start" || move === "order.pass" || (move === "order.end" && !usual);

export function cortexUi(...own: Part[]): GameUi {
  parts.push(...own);
  return {
    Sheet: Party,
    Scene,
    Tray,
    Status,
    WealthTrait,
    suitsMenu: (move, { id }) => !(FOR_FOES.includes(move) && actorById(id)?.owner),
    draws: (offer) => isDrawn(offer) || isDrawnByAPart(offer),
    handMade: [...HAND_MADE, ...own.flatMap((part) => part.handMade ?? [])],
  };
}
