import { cortexUi } from "../cortex";
import { datasheets } from "./Datasheets";
import { doom } from "./Doom";
import { mobs } from "./Mobs";
import { reality } from "./Reality";
import { spends } from "./Spends";

export const ui = cortexUi(reality, doom, spends, mobs, datasheets);
