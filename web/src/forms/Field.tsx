// A control for any value, chosen by its schema.
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Subject } from "../games/common/house_rules/draft";
import { RulesField } from "../games/common/house_rules/open";
import { Button } from "../ui/Button";
import {
  Check,
  type Choice,
  DiePicker,
  type FieldProps,
  Group,
  NumberField,
  Segments,
  Select,
  TextField,
} from "../ui/fields";
import { capitalised, humanised, toggled } from "../words";
import { blank, choicesFor, resolved, type Schema, type Values } from "./schema";

/** Among a form's outer values: the entry whose rules it holds. */
export const RULES_OF = "rules of";
const NONE: Values[] = [];

interface Context {
  schema: Schema;
  root: Schema;
  /** The form's other values, from which some lists of names are drawn. */
  outer?: Values;
}

type Props<T> = FieldProps<T> & Context & { required?: boolean };

export function ObjectFields(
  props: Context & { values: Values; onChange: (values: Values) => void; hidden?: readonly string[] },
) {
  const { schema, root, values, onChange, hidden = [] } = props;
  return Object.entries(schema.properties ?? {})
    .filter(([name, field]) => !hidden.includes(name) && field.const === undefined && !field["x-offered"])
    .filter(([name]) => name !== "stand_in")
    .map(([name, field]) => (
      <Field
        key={name}
        label={humanised(name)}
        schema={field}
        root={root}
        outer={{ ...props.outer, ...values }}
        required={schema.required?.includes(name)}
        value={values[name]}
        onChange={(value) => onChange({ ...values, [name]: value })}
      />
    ));
}

function choicesOf({ schema, outer }: Context): Choice<unknown>[] | undefined {
  if (schema["x-pick"]) return choicesFor(schema["x-pick"], outer ?? {});
  return schema.enum?.map((value) => ({
    value,
    name: capitalised(schema["x-names"]?.[value] ?? humanised(String(value))) || "None",
  }));
}

function Field(given: Props<unknown>) {
  const schema = resolved(given.schema, given.root);
  const props = { ...given, schema, help: schema.description };
  const { label, help, value, onChange } = props;
  const basics = { label, help, onChange };
  const choices = choicesOf(props);
  if (schema.format === "die") {
    const choose = (size: number) => onChange(schema.nullable && size === value ? null : size);
    return <DiePicker {...basics} sizes={schema.enum as number[]} value={value as number} onChange={choose} />;
  }
  if (choices) {
    const none = schema.nullable || schema.default === "" ? [{ value: schema.nullable ? null : "", name: "None" }] : [];
    const Control = schema.enum && choices.length <= 4 ? Segments : Select;
    return (
      <Control
        {...basics}
        choices={[...(choices.some((each) => each.value === "") ? [] : none), ...choices]}
        value={value}
      />
    );
  }
  switch (schema.type) {
    case "boolean":
      return <Check {...basics} value={!!value} />;
    case "integer":
    case "number":
      return (
        <NumberField
          {...basics}
          min={schema.minimum}
          max={schema.maximum}
          required={!schema.nullable}
          value={value as number}
          onChange={(number) => onChange(number ?? null)}
        />
      );
    case "array":
      if (schema.items && resolved(schema.items, given.root)["x-rule"]) {
        const subject = (props.outer?.[RULES_OF] ?? {}) as Subject;
        return <RulesField subject={subject} value={(value ?? NONE) as Values[]} onChange={onChange} />;
      }
      return <ListField {...props} value={(value ?? []) as unknown[]} />;
    case "object":
      return schema.properties ? (
        <NestedField {...props} value={value as Values | null} />
      ) : (
        <MappingField {...props} value={(value ?? {}) as Values} />
      );
    default:
      return (
        <TextField
          {...basics}
          prose={schema.format === "prose" || schema.format === "markdown"}
          required={props.required}
          value={String(value ?? "")}
          onChange={(text) => onChange(schema.nullable && value === null && !text ? null : text)}
        />
      );
  }
}

function NestedField({ label, help, schema, root, outer, value, onChange }: Props<Values | null>) {
  const start = () => blank({ ...schema, nullable: false, default: undefined }, root) as Values;
  return (
    <Group label={label} help={help}>
      {schema.nullable && (
        <Check label={`Has ${label.toLowerCase()}`} value={!!value} onChange={(on) => onChange(on ? start() : null)} />
      )}
      {value && (
        <div class="nested">
          <ObjectFields schema={schema} root={root} outer={outer} values={value} onChange={onChange} />
        </div>
      )}
    </Group>
  );
}

function ListField({ label, help, schema, root, outer, value, onChange }: Props<unknown[]>) {
  const item = resolved(schema.items ?? {}, root);
  const choices = item.format === "die" ? undefined : choicesOf({ schema: item, root, outer });
  if (choices && choices.length <= 30) {
    return (
      <Group label={label} help={help}>
        <div class="row">
          {choices.map((choice, place) => (
            <Button
              key={place}
              look="chip"
              pressed={value.includes(choice.value)}
              onClick={() => onChange(toggled(value, choice.value))}
            >
              {choice.name}
            </Button>
          ))}
        </div>
      </Group>
    );
  }
  return (
    <Group label={label} help={help}>
      {value.map((each, place) => {
        const name = `${label} ${place + 1}`;
        const change = (next: unknown) => onChange(value.with(place, next));
        return (
          <div key={place} class="item">
            {item.properties ? (
              <Folded name={String((each as Values).name ?? "")} otherwise={name}>
                <ObjectFields schema={item} root={root} outer={outer} values={each as Values} onChange={change} />
              </Folded>
            ) : (
              <Field label={name} schema={item} root={root} outer={outer} value={each} onChange={change} />
            )}
            <Button
              look="quiet"
              icon="close"
              label={`Remove ${name}`}
              onClick={() => onChange(value.toSpliced(place, 1))}
            />
          </div>
        );
      })}
      {value.length < (schema.maxItems ?? Number.POSITIVE_INFINITY) && (
        <Button
          look="small"
          icon="plus"
          label={`Add to ${label}`}
          onClick={() => onChange([...value, blank(item, root)])}
        >
          Add
        </Button>
      )}
    </Group>
  );
}

/** An item that has a name starts folded, and a new one starts open. */
function Folded({ name, otherwise, children }: { name: string; otherwise: string; children: ComponentChildren }) {
  const [open, setOpen] = useState(!name);
  return (
    <details class="grow" open={open} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{name || otherwise}</summary>
      {open && <div class="nested">{children}</div>}
    </details>
  );
}

function MappingField({ label, help, schema, root, outer, value, onChange }: Props<Values>) {
  const item = typeof schema.additionalProperties === "object" ? schema.additionalProperties : {};
  const rows = Object.entries(value);
  const change = (next: [string, unknown][]) => {
    // While one name is typed it may pass through another, which must not swallow that row.
    const distinct = next.map(([key, each], place): [string, unknown] => [
      next.findIndex(([other]) => other === key) < place ? `${key} ` : key,
      each,
    ]);
    onChange(Object.fromEntries(distinct));
  };
  return (
    <Group label={label} help={help}>
      {rows.map(([key, each], place) => (
        <div key={place} class="item">
          <div class="nested grow">
            <TextField label="Name" required value={key} onChange={(name) => change(rows.with(place, [name, each]))} />
            <Field
              label={key || "Value"}
              schema={item}
              root={root}
              outer={outer}
              value={each}
              onChange={(next) => change(rows.with(place, [key, next]))}
            />
          </div>
          <Button look="quiet" icon="close" label={`Remove ${key}`} onClick={() => change(rows.toSpliced(place, 1))} />
        </div>
      ))}
      <Button
        look="small"
        icon="plus"
        label={`Add to ${label}`}
        onClick={() => change([...rows, ["", blank(item, root)]])}
      >
        Add
      </Button>
    </Group>
  );
}
