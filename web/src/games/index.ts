import type { GameUi } from "../table/layout";
import { plainUi } from "./plain";

const GAMES: Record<string, () => Promise<{ ui: GameUi }>> = {
  torchlite: () => import("./torchlite"),
  torg: () => import("./torg"),
  torchlight: () => import("./torchlight"),
};

export const loadGameUi = async (game: string): Promise<GameUi> => (await GAMES[game]?.())?.ui ?? plainUi;
