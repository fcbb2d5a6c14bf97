import type { Root } from "../../generated/torg";
import { handsFor } from "../../table/hands";

export const torg = handsFor<Root>();
