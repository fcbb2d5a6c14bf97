import type { Root } from "../../generated/torchlite";
import { handsFor } from "../../table/hands";

export const torchlite = handsFor<Root>();
