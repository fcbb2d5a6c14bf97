import { cortexUi } from "../cortex";
import type { Part } from "../cortex/parts";
import { advancement } from "./characters/Advancement";
import { traitSets } from "./characters/TraitSets";
import { NewCharacter } from "./making/NewCharacter";
import { Difficulty } from "./opposition/Difficulty";
import { AddFoe, Foes } from "./opposition/Foes";
import { banePool } from "./options/BanePool";
import { contests } from "./options/Contests";
import { drives } from "./options/Drives";
import { heroDice } from "./options/HeroDice";
import { troupes } from "./options/Troupes";
import { isDrawnHere, Prompts } from "./Prompts";

const PROMPTED = ["hitch.buy", "hitch.exploit", "opportunity.seize", "failure.stress"];
const ON_A_FOE = ["challenge.escalate", "challenge.bide", "challenge.absorb"];

const upsets: Part = {
  option: "upsets",
  load: async () => (await import("./options/Upsets")).upsets,
  draws: ({ move }) => move.startsWith("upset."),
  handMade: ["upset.loom", "upset.contest", "upset.aim"],
};
const dynamicInitiative: Part = {
  option: "dynamic-initiative",
  load: async () => (await import("./options/DynamicInitiative")).dynamicInitiative,
  draws: ["initiative.call", "initiative.roll", "interrupt", "interrupt.buy"],
  handMade: ["initiative.roll"],
};
const settingDefinition: Part = {
  option: "setting-definition",
  load: async () => (await import("./options/SettingDefinition")).settingDefinition,
  draws: ({ move }) => move.startsWith("setting."),
};

export const ui = cortexUi(
  banePool,
  dynamicInitiative,
  upsets,
  contests,
  heroDice,
  drives,
  troupes,
  {
    NewCharacter,
    SceneCard: Difficulty,
    Scene: Foes,
    AddFoe,
    Prompts,
    draws: (offer) => isDrawnHere(offer) || ON_A_FOE.includes(offer.move),
    handMade: [...PROMPTED, "character.quick", "character.guided", "difficulty.set"],
  },
  settingDefinition,
  advancement,
  traitSets,
);
