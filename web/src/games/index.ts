import type { GameUi } from "../table/layout";
import { plainUi } from "./plain";

const GAMES: Record<string, () => Promise<{ ui: GameUi }>> = {
  torchlite: () => import("./torchlite"),
  torg: () => import("./torg"),
  torchlight: () => import("./torchlight"),
  torchbearer: () => import("./torchbearer"),
};

export const loadGameUi = async (game: string): Promise<GameUi> => (await GAMES[game]?.())?.ui ?? plainUi;
