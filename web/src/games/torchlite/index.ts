import { cortexUi } from "../cortex";
import { advancement } from "./Advancement";
import { Difficulty } from "./Difficulty";
import { AddFoe, Foes } from "./Foes";
import { NewCharacter } from "./NewCharacter";
import { banePool } from "./options/BanePool";
import { contests } from "./options/Contests";
import { drives } from "./options/Drives";
import { dynamicInitiative } from "./options/DynamicInitiative";
import { heroDice } from "./options/HeroDice";
import { settingDefinition } from "./options/SettingDefinition";
import { troupes } from "./options/Troupes";
import { upsets } from "./options/Upsets";
import { Prompts } from "./Prompts";
import { traitSets } from "./TraitSets";

const PROMPTED = ["hitch.buy", "hitch.exploit", "opportunity.seize", "failure.stress", "challenge.strike"];

export const ui = cortexUi(
  settingDefinition,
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
    handMade: [...PROMPTED, "character.quick", "character.guided"],
  },
  advancement,
  traitSets,
);
