// Reading the JSON Schemas that the server sends for moves, pieces and packs.

import { packEntries } from "../games/common/game_data/packs";
import type { Piece } from "../generated/api";
import { controls, labelOf, ofKind, pieces } from "../table/state";
import type { Choice } from "../ui/fields";

export type Values = Record<string, unknown>;

/** Where a string's names come from. See `id_of` and `picked_from` in the engine. */
export interface Pick {
  kinds?: string[];
  own?: boolean;
  argument?: string;
  single?: string;
  field?: string;
  having?: string;
  pack?: string;
}

export interface Schema {
  $ref?: string;
  $defs?: Record<string, Schema>;
  anyOf?: Schema[];
  type?: string;
  enum?: (string | number)[];
  const?: string | number;
  format?: string;
  description?: string;
  default?: unknown;
  minimum?: number;
  maximum?: number;
  maxItems?: number;
  items?: Schema;
  properties?: Record<string, Schema>;
  additionalProperties?: Schema | boolean;
  required?: string[];
  "x-pick"?: Pick;
  "x-names"?: Record<string, string>;
  "x-offered"?: boolean;
  "x-rule"?: boolean;
  nullable?: boolean;
}

/** Follows references, and folds "this or null" into `nullable`. */
export function resolved(schema: Schema, root: Schema): Schema {
  const { $ref, anyOf, ...rest } = schema;
  if ($ref) return { ...resolved(root.$defs?.[$ref.split("/").at(-1) ?? ""] ?? {}, root), description: "", ...rest };
  if (!anyOf) return schema;
  const options = anyOf.filter((each) => each.type !== "null");
  // A value that may be a number or a word is typed as text, and the server reads it.
  const real =
    options.length > 1 && options.every((each) => each.type === "integer" || each.type === "string")
      ? { type: "string" }
      : (options[0] ?? {});
  return { ...resolved(real, root), ...rest, nullable: anyOf.some((each) => each.type === "null") };
}

export function blank(given: Schema, root: Schema): unknown {
  const schema = resolved(given, root);
  if (schema.default !== undefined) return schema.default;
  if (schema.nullable) return null;
  if (schema.properties) return initialValues(schema, root, {});
  const only = schema["x-pick"] && choicesFor(schema["x-pick"], {});
  if (only?.length === 1) return only[0]?.value;
  if (schema.enum) return undefined;
  return schema.const ?? { string: "", boolean: false, array: [], object: {} }[schema.type ?? ""];
}

/** The given values that the schema knows, and blanks for the rest. */
export function initialValues(schema: Schema, root: Schema, given: Values): Values {
  const fields = Object.entries(schema.properties ?? {});
  return Object.fromEntries(fields.map(([name, field]) => [name, given[name] ?? blank(field, root)]));
}

export function choicesFor(pick: Pick, values: Values): Choice<string>[] {
  if (pick.kinds) {
    const found = pick.kinds.flatMap(ofKind).filter((piece) => !pick.own || controls(piece as { owner?: string }));
    return found.map((piece) => ({ value: piece.id, name: labelOf(piece) }));
  }
  if (pick.pack)
    return packEntries(pick.pack).map(({ name, stand_in }) => ({
      value: name,
      name,
      note: stand_in ? "stand-in" : "",
    }));
  const source = pieces.value.get(pick.single ?? String(values[pick.argument ?? ""]));
  const items = (source as (Piece & Values) | undefined)?.[pick.field ?? ""] ?? [];
  const all: (string | Item)[] = Array.isArray(items) ? items : Object.keys(items);
  const fits = ({ set, tags = [] }: Item) =>
    pick.having?.split(" ").some((word) => word === set || tags.includes(word)) ?? true;
  return all
    .map((item) => (typeof item === "string" ? { name: item } : item))
    .filter(fits)
    .map(({ id, name, size }: Item) => ({ value: id ?? name, name: size ? `${name} d${size}` : name }));
}

interface Item {
  id?: string;
  name: string;
  size?: number;
  set?: string;
  tags?: string[];
}
