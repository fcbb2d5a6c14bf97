// The rolls being compared. They live in the address, so that a link shares them.
import type { OddsReply } from "../../generated/api";

/** The parameters of one query, as typed. */
export type Roll = Record<string, string>;

export interface Series {
  name: string;
  place: number;
  odds: OddsReply;
}

export const MOST_ROLLS = 6;

const FIRST: Roll[] = [
  { game: "torchlite", dice: "d8 d8 d6", vs: "d8 d8" },
  { game: "torchlite", dice: "d4 d8 d6", vs: "d8 d8" },
];

export function fromAddress(): Roll[] {
  const rolls: Roll[] = [];
  for (const [key, value] of new URLSearchParams(location.search)) {
    const [, name, number] = key.match(/^([a-z]+)([1-6])$/) ?? [];
    if (name) rolls[Number(number) - 1] = { ...rolls[Number(number) - 1], [name]: value };
  }
  return rolls.length ? rolls.filter(Boolean) : FIRST;
}

const given = (roll: Roll) => Object.entries(roll).filter(([, value]) => value.trim());

export function toAddress(rolls: Roll[]): void {
  const pairs = rolls.flatMap((roll, place) => given(roll).map(([name, value]) => [`${name}${place + 1}`, value]));
  history.replaceState(null, "", `?${new URLSearchParams(pairs)}`);
}

export const queryOf = (roll: Roll) => (roll.dice?.trim() ? String(new URLSearchParams(given(roll))) : null);

export function nameOf({ game: _, dice, ...terms }: Roll): string {
  const said = given(terms).map(([name, value]) => (value === "true" ? name : `${name} ${value}`));
  return [dice, ...said].join(", ");
}

export function asCsv(series: Series[]): string {
  const rows = series.flatMap(({ name, place, odds }) => {
    // It starts with a word, so a spreadsheet never takes it for a formula.
    const roll = `"Roll ${place + 1}: ${name.replaceAll('"', '""')}"`;
    const named = Object.entries(odds.chances).map(([what, { value, exact }]) => [
      roll,
      what,
      "",
      value,
      "",
      ...parts(exact),
    ]);
    const totals = odds.totals.map(({ total, chance, at_least }) => [
      ...[roll, odds.unit, total, chance.value, at_least.value],
      ...parts(chance.exact),
    ]);
    return [...named, ...totals];
  });
  return `\ufeff${["roll,outcome,number,chance,at least,numerator,denominator", ...rows].join("\r\n")}\r\n`;
}

/** A spreadsheet would read 1/6 as a date. */
const parts = (exact: string) => [...exact.split("/"), "1"].slice(0, 2);
