import { cortexUi } from "../cortex";
import { datasheets } from "./Datasheets";
import { doom } from "./Doom";
import { reality } from "./Reality";

export const ui = cortexUi(reality, doom, datasheets);
