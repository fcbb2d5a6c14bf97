// Rules as sentences with blanks to tap, and what they do to a sample roll.
import { useSignal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { RuleBlank, RuleLayout, RuleMenu, RuleOption, RuleSentence } from "../../../generated/api";
import { Button } from "../../../ui/Button";
import { Problem } from "../../../ui/Form";
import { Select } from "../../../ui/fields";
import { capitalised } from "../../../words";
import { Blank, matching } from "./Blanks";
import { edited, type Path, type Rule, type Subject, useLayout, valueAt } from "./draft";

interface Props {
  subject: Subject;
  value: Rule[];
  onChange: (rules: Rule[], meansTheSame?: boolean) => void;
  /** The last sentence cannot be removed. */
  needsOne?: boolean;
}

export function Sentences({ subject, value, onChange, needsOne }: Props) {
  const sample = useSignal<string | undefined>(undefined);
  const { value: layout, error } = useLayout(subject, value, sample.value);
  // A stored rule is written short. The paths of its blanks lead into the full form that the server sends back.
  const isFull = value.every((rule) => "by_hand" in rule && "unasked" in rule && "on" in rule && "lasts" in rule);
  // At once, since a later `onChange` would undo what was tapped meanwhile.
  useLayoutEffect(() => {
    if (!isFull && layout?.of === value)
      onChange(
        layout.sentences.map((each) => each.draft),
        true,
      );
  }, [layout]);
  if (!layout) return <Problem text={error} />;
  const isBlank = value.every(({ do: verbs, by_hand, lasts }) => !(verbs as [])?.length && !by_hand && !lasts);
  return (
    <div class="stack">
      {layout.sentences.slice(0, value.length).map((sentence, place) => (
        <Sentence
          key={`${place} of ${layout.sentences.length}`}
          sentence={sentence}
          rule={value[place] as Rule}
          onChange={(rule) => onChange(value.with(place, rule))}
          onRemove={needsOne && value.length === 1 ? undefined : () => onChange(value.toSpliced(place, 1))}
        />
      ))}
      {layout.has_room && (
        <div class="row">
          <Button look="quiet small" icon="plus" onClick={() => onChange([...value, {}])}>
            {value.length ? "Another sentence" : "Add a rule"}
          </Button>
        </div>
      )}
      {!isBlank && <Problem text={layout.faults.join("\n")} />}
      {layout.text && <Sample layout={layout} onPick={(id) => (sample.value = id)} />}
      {layout.reach && value.length > 0 && <p class="help">{layout.reach}</p>}
    </div>
  );
}

interface SentenceProps {
  sentence: RuleSentence;
  rule: Rule;
  onChange: (rule: Rule) => void;
  onRemove?: () => void;
}

const MORE = "More";

function Sentence({ sentence, rule, onChange, onRemove }: SentenceProps) {
  /** A part's id, or a menu's label. */
  const open = useSignal("");
  const toggle = (what: string) => (open.value = open.value === what ? "" : what);
  const apply = (edits: { path: Path; value: unknown }[], then = "") => {
    onChange(edits.reduce<Rule>((each, { path, value }) => edited(each, path, value) as Rule, rule));
    open.value = then;
  };
  const part = sentence.parts.find((each) => each.id && each.id === open.value);
  const menu = sentence.menus.find((each) => each.label === open.value);
  const blanks = (some: RuleBlank[]) =>
    some.map((blank) => {
      const isAllThereIs = blank.kind === "one" && some.length === 1;
      const set = (value: unknown) => apply([{ path: blank.path, value }], isAllThereIs ? "" : open.value);
      return <Blank key={blank.path.join()} blank={blank} value={valueAt(rule, blank.path)} onChange={set} />;
    });
  const panel = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => panel.current?.scrollIntoView({ block: "nearest" }), [part?.id, menu?.label]);
  return (
    <div class="rule">
      <p class="sentence">
        {sentence.parts.map(({ id, text, fault }, place) =>
          id ? (
            // A button cannot run on over the end of a line, as a phrase must.
            // biome-ignore lint/a11y/useSemanticElements: see above
            <span
              key={id}
              role="button"
              tabIndex={0}
              class={fault ? "phrase faulty" : "phrase"}
              aria-expanded={open.value === id}
              onClick={() => toggle(id)}
              onKeyDown={(event) => {
                if (event.key !== "Enter" && event.key !== " ") return;
                event.preventDefault();
                toggle(id);
              }}
            >
              {text}
            </span>
          ) : (
            <span key={place}>{text}</span>
          ),
        )}
        {!!rule.by_hand && ` By hand: ${rule.by_hand}`}
      </p>
      {sentence.parts.map(
        ({ id, text, fault }) =>
          fault &&
          id !== open.value && (
            <small key={id} class="rule-fault">
              {capitalised(text)}: {fault}
            </small>
          ),
      )}
      <div class="row">
        {[...sentence.menus.map((each) => each.label), MORE].map((label) => (
          <Button
            key={label}
            look="small"
            icon={label === MORE ? "more" : "plus"}
            expanded={open.value === label}
            onClick={() => toggle(label)}
          >
            {label}
          </Button>
        ))}
      </div>
      <div class="rule-panel stack" ref={panel} hidden={!(part || menu || open.value === MORE)}>
        {part?.help && <p class="help">{part.help}</p>}
        {part && blanks(part.blanks)}
        {part?.fault && <small class="rule-fault">{part.fault}</small>}
        {menu && <Additions key={menu.label} menu={menu} onPick={(option) => apply(option.edits, option.opens)} />}
        {open.value === MORE && blanks(sentence.further)}
        <div class="row">
          {part?.removal && (
            <Button look="small" icon="close" onClick={() => apply(part.removal ? [part.removal] : [])}>
              Remove this
            </Button>
          )}
          {open.value === MORE && onRemove && (
            <Button look="small" icon="close" onClick={onRemove}>
              Remove the sentence
            </Button>
          )}
        </div>
      </div>
    </div>
  );
}

function Additions({ menu, onPick }: { menu: RuleMenu; onPick: (option: RuleOption) => void }) {
  const query = useSignal("");
  return (
    <div class="stack">
      {menu.options.length > 12 && (
        <input
          type="search"
          aria-label={`${menu.label}: find one`}
          placeholder="Find one"
          value={query.value}
          onInput={(event) => (query.value = event.currentTarget.value)}
          onKeyDown={(event) => event.key === "Enter" && event.preventDefault()}
        />
      )}
      <div class="menu rule-menu">
        {matching(menu.options, query.value).map((option) => (
          <Button key={option.label} look="tile" onClick={() => onPick(option)}>
            <strong>{option.label}</strong>
            <small>{option.help}</small>
          </Button>
        ))}
      </div>
    </div>
  );
}

function Sample({ layout: { odds, samplers, sampler }, onPick }: { layout: RuleLayout; onPick: (id: string) => void }) {
  if (!samplers.length) return <p class="help">Once there is a character, this shows what the rule does to a roll.</p>;
  const outcomes = Object.keys(odds?.with_it ?? {}).slice(0, 3);
  return (
    <section class="rule-sample stack" aria-label="Sample roll">
      {samplers.length > 1 && (
        <Select
          label="Try it on"
          choices={samplers.map(({ id, name }) => ({ value: id, name }))}
          value={sampler ?? ""}
          onChange={onPick}
        />
      )}
      {odds ? (
        <>
          <p role="status">
            {odds.label}, if every condition holds: <strong>{odds.change}</strong>
          </p>
          {outcomes.length > 0 && (
            <table class="figures">
              <thead>
                <tr>
                  <th>Chance of</th>
                  <th>Without</th>
                  <th>With it</th>
                </tr>
              </thead>
              <tbody>
                {outcomes.map((name) => (
                  <tr key={name}>
                    <th scope="row">{capitalised(name)}</th>
                    <td>{odds.without[name]?.percent}</td>
                    <td>{odds.with_it[name]?.percent}</td>
                  </tr>
                ))}
              </tbody>
            </table>
          )}
        </>
      ) : (
        <p class="help">A sample roll cannot show what this rule does.</p>
      )}
    </section>
  );
}
