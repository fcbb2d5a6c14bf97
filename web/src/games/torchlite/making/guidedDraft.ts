// A half-made character, and what its distinctions suggest for it.
import type { Size } from "../../cortex/hands";
import { torchlite } from "../hands";
import { peopleOf, professionOf } from "./QuickCreation";

export type Row = [name: string, size: Size];
export type Rated = "attributes" | "roles" | "specialties" | "signature_assets";
export type Picked = "sfx" | "limits" | "milestones";
export type Typed = "name" | "pronouns" | "people" | "profession" | "persona" | "kit";
type Choices = Record<Rated, Row[]> & Record<Picked, string[]>;
export type Draft = Record<Typed, string> & Choices & { page: number; suggested?: Choices };

export const BLANK: Draft = {
  ...{ page: 0, name: "", pronouns: "", people: "", profession: "", persona: "", kit: "Adventurer’s Kit" },
  ...{ attributes: [], roles: [], specialties: [], signature_assets: [], sfx: [], limits: [], milestones: [] },
};

/** All that the book lists for the chosen people and profession. */
export function typical(draft: Draft): Partial<Record<Rated | Picked, string[]>> {
  const [people, profession] = [peopleOf(draft.people), professionOf(draft.profession)];
  return {
    specialties: profession?.specialties ?? [],
    signature_assets: people?.assets ?? [],
    sfx: [...(people?.sfx ?? []), ...(profession?.sfx ?? [])],
    limits: profession?.limits ?? [],
  };
}

function suggestions({ people: folk, profession: trade, persona }: Draft): Choices {
  const people = peopleOf(folk) ?? torchlite.pack("peoples")[0];
  const profession = professionOf(trade) ?? torchlite.pack("professions")[0];
  const atD6 = (names: string[] = []) => [0, 1, 2].map((place): Row => [names[place] ?? "", 6]);
  const first = (count: number, pack: "SFX" | "limits", names: string[] = []) =>
    names.filter((name) => torchlite.entry(pack, name)).slice(0, count);
  const kind = /\((.*)\)/.exec(folk)?.[1] ?? "";
  return {
    attributes: Object.entries(people?.attributes_by_kind[kind] ?? people?.attributes ?? {}),
    roles: Object.entries(profession?.roles ?? {}),
    specialties: atD6(profession?.specialties),
    signature_assets: atD6(people?.assets),
    sfx: [...new Set([...first(1, "SFX", people?.sfx), ...first(2, "SFX", profession?.sfx)])],
    limits: first(2, "limits", profession?.limits),
    milestones: torchlite.pack("personas").flatMap((each) => (each.name === persona ? [each.milestone] : [])),
  };
}

/** What the old distinctions suggested gives way to what the new ones do. The player's own names and picks stay. */
export function followingDistinctions(now: Draft): Draft {
  const [before, fresh] = [now.suggested ?? now, suggestions(now)];
  const rows = (part: Rated) =>
    now[part].length
      ? now[part].map(([name, size], place): Row => {
          const wasSuggested = before[part].some(([old]) => old === name);
          return [wasSuggested ? (fresh[part][place]?.[0] ?? "") : name, size];
        })
      : fresh[part];
  const picks = (part: Picked) => {
    const staying = now[part].filter((name) => !before[part].includes(name) || fresh[part].includes(name));
    const added = fresh[part].filter((name) => !staying.includes(name) && !before[part].includes(name));
    const room = Math.max(now[part].length, fresh[part].length);
    return now[part].length ? [...staying, ...added].slice(0, room) : fresh[part];
  };
  const followed: Choices = {
    ...fresh,
    specialties: rows("specialties"),
    signature_assets: rows("signature_assets"),
    sfx: picks("sfx"),
    limits: picks("limits"),
    milestones: picks("milestones"),
  };
  const changed = (part: keyof Choices) => JSON.stringify(before[part]) !== JSON.stringify(fresh[part]);
  const changes = Object.entries(followed).filter(([part]) => changed(part as keyof Choices));
  return { ...now, ...Object.fromEntries(changes), suggested: fresh };
}
