import { cortexUi } from "../cortex";
import { Difficulty } from "./Difficulty";
import { AddFoe, Foes } from "./Foes";
import { NewCharacter } from "./NewCharacter";
import { Prompts } from "./Prompts";

export const ui = cortexUi({
  NewCharacter,
  SceneCard: Difficulty,
  Scene: Foes,
  AddFoe,
  Prompts,
  handMade: ["hitch.buy", "hitch.exploit", "opportunity.seize", "failure.stress", "challenge.strike"],
});
