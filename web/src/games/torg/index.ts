import { cortexUi } from "../cortex";
import { datasheets } from "./characters/Datasheets";
import { listedSfx } from "./characters/ListedSfx";
import { spends } from "./characters/Spends";
import { reality } from "./cosms/Reality";
import { doom } from "./dice/Doom";
import { foes } from "./opposition/Foes";

export const ui = cortexUi(reality, doom, spends, foes, datasheets, listedSfx);
