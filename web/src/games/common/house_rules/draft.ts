// A draft is plain data. The server says where in it each blank lies.
import type { RuleEdit, RuleLayout } from "../../../generated/api";
import { status, tableApi } from "../../../table/connection";
import { seq } from "../../../table/state";
import { useLoad } from "../../../ui/useLoad";

export type Rule = Record<string, unknown>;
export type Path = RuleEdit["path"];

/** A holder's own rule, an entry's, or with neither the table's. `name` is set for one that exists. */
export interface Subject {
  holder?: string;
  pack?: string;
  name?: string;
}

export const valueAt = (data: unknown, path: Path): unknown =>
  path.reduce((inner, key) => (inner as Rule | undefined)?.[key], data);

/** Null takes an item out of a list. */
export function edited(data: unknown, [key, ...rest]: Path, value: unknown): unknown {
  if (key === undefined) return value;
  const inner = edited((data as Rule | undefined)?.[key], rest, value);
  if (!Array.isArray(data)) return { ...(data as Rule), [key]: inner };
  return inner === null ? data.toSpliced(Number(key), 1) : data.toSpliced(Number(key), 1, inner);
}

export function useLayout(subject: Subject, rules: Rule[], sample?: string) {
  const body = { ...subject, rules, sample };
  const key = JSON.stringify([body, seq.value, status.value]);
  return useLoad(key, async () => ({ ...(await tableApi<RuleLayout>("/rules/drafts", body)), of: rules }), 30);
}
