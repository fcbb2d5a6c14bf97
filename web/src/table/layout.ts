import { signal } from "@preact/signals";
import type { ComponentType } from "preact";
import type { Piece } from "../generated/api";
import type { Control } from "./offers";

/** What a game supplies. The table's frame does the rest. */
export interface GameUi {
  /** This seat's characters, or for the GM the whole party. */
  Sheet: ComponentType;
  Scene: ComponentType;
  /** Under the thumb: what waits for this seat, and the roll being built. */
  Tray: ComponentType;
  /** Always in sight: the scene, round or phase. The frame adds whom the table waits for. */
  Status: ComponentType;
  /** The party's ratings and how to test them, at a table where wealth is a trait. */
  WealthTrait?: ComponentType;
  /** What else a rumor's holder can do with it. */
  RumorUses?: ComponentType<{ rumor: string }>;
  /** Whether its own controls cover this offer. The tray shows any other, such as a plug-in's, as a plain button. */
  draws: (offer: Control) => boolean;
  /** Moves that have controls of their own, and would make a poor generated form. */
  handMade: string[];
  /** Whether a move that could take this piece belongs in its ⋯ menu. Search finds it either way. */
  suitsMenu?: (move: string, piece: Piece) => boolean;
}

export type Tab = "sheet" | "scene" | "journal" | "notes";

/** The panel that a phone shows. */
export const tab = signal<Tab>("sheet");
export const gameUi = signal<GameUi | null>(null);

const narrow = matchMedia("(max-width: 59.99rem)");
/** Whether the panels take turns, as on a phone. */
export const isNarrow = signal(narrow.matches);
narrow.addEventListener("change", () => (isNarrow.value = narrow.matches));
