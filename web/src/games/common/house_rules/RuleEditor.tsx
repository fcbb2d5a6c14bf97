// Writing a rule for the table, for an entry or for one holder. A player's goes to the GM as a proposal.
import { useSignal } from "@preact/signals";
import type { ComponentProps } from "preact";
import type { NamedRules, RuleStart } from "../../../generated/api";
import { tryAFight } from "../../../simulation/open";
import { tableApi } from "../../../table/connection";
import { common } from "../../../table/hands";
import { isGm, labelOf, pieces } from "../../../table/state";
import { useDraft } from "../../../table/useDraft";
import { Button } from "../../../ui/Button";
import { Dialog, useDialog } from "../../../ui/Dialog";
import { Form, Problem } from "../../../ui/Form";
import { Group, Segments, TextField } from "../../../ui/fields";
import { useLoad } from "../../../ui/useLoad";
import { same } from "../../../words";
import { matching } from "./Blanks";
import type { Rule, Subject } from "./draft";
import { openRuleEditor } from "./open";
import { Sentences } from "./Sentences";

const BINDS = [
  { value: "everyone", name: "Everyone" },
  { value: "characters", name: "Characters" },
  { value: "foes", name: "Foes" },
] as const;
const COPIES_SHOWN = 40;

function useStart(subject: Subject) {
  const query = new URLSearchParams(Object.entries(subject).filter(([, value]) => value)).toString();
  return useLoad(query, () => tableApi<RuleStart>(`/rules/start?${query}`));
}

export function RuleEditor({ subject }: { subject: Subject }) {
  const { value: start, error } = useStart(subject);
  const holder = pieces.value.get(subject.holder ?? "");
  const noun = subject.holder || subject.pack ? (start?.noun ?? "rule") : "house rule";
  const title = subject.name || `New ${noun}${holder ? ` for ${labelOf(holder)}` : ""}`;
  return (
    <Dialog title={title}>{start ? <Writing subject={subject} start={start} /> : <Problem text={error} />}</Dialog>
  );
}

function Writing({ subject, start }: { subject: Subject; start: RuleStart }) {
  const dialog = useDialog();
  const fresh = {
    name: subject.name ?? "",
    rules: (start.rules.length ? start.rules : [{}]) as Rule[],
    binds: start.binds as (typeof BINDS)[number]["value"] | null,
    of: start.rules,
    isEdited: false,
  };
  const [kept, forget] = useDraft(`rule.${subject.holder}.${subject.pack}.${subject.name}`, fresh);
  // What was left half written is dropped if the rule itself has changed since.
  const draft = same(kept.value.of, fresh.of) ? kept.value : fresh;
  const set = (changes: Partial<typeof fresh>) => (kept.value = { ...draft, isEdited: true, ...changes });
  const { name, rules, binds } = draft;
  const written = { name, rules, replacing: subject.name ?? "" };
  const writing = { ...written, holder: subject.holder, pack: subject.pack, binds };
  const save = async () => {
    if (isGm.value) await common.send("rule.write", writing);
    else await common.send("rule.propose", { ...written, holder: subject.holder ?? "" });
    forget();
    dialog.close();
  };
  // A rule that is saved as it stands is compared with its absence, and any other with the table as it is.
  const tryIt = () => {
    const isSaved = subject.name && !draft.isEdited;
    const args = { ...writing, name: name || "The draft" };
    const drafted = { label: `With ${name || "the rule"} as drafted`, move: "rule.write", args };
    const variation = (isSaved && start.without) || drafted;
    tryAFight({ variation, back: { label: "Back to the rule", open: () => openRuleEditor(subject) } });
  };
  const startAgain = (
    <Button look="quiet" onClick={() => set(fresh)}>
      Start again
    </Button>
  );
  return (
    <Form submit={isGm.value ? "Save" : "Propose to the GM"} onSubmit={save} actions={startAgain}>
      <TextField label="Name" required value={name} onChange={(typed) => set({ name: typed })} />
      {binds && <Segments label="It binds" choices={[...BINDS]} value={binds} onChange={(to) => set({ binds: to })} />}
      <Starters start={start} onPick={(picked) => set({ rules: picked.rules })} />
      <Sentences
        subject={subject}
        value={rules}
        onChange={(next, meansTheSame) => set({ rules: next, isEdited: draft.isEdited || !meansTheSame })}
        needsOne
      />
      {isGm.value && (
        <div class="row">
          <Button look="small" icon="chart" onClick={tryIt}>
            Try it in a fight
          </Button>
        </div>
      )}
    </Form>
  );
}

export function EntryRules(props: ComponentProps<typeof Sentences>) {
  const start = useStart({ pack: props.subject.pack }).value;
  return (
    <Group label="Rules">
      {start && <Starters start={start} onPick={(picked) => props.onChange(picked.rules)} />}
      <Sentences {...props} />
    </Group>
  );
}

function Starters({ start, onPick }: { start: RuleStart; onPick: (picked: NamedRules) => void }) {
  const [open, query] = [useSignal(""), useSignal("")];
  const lists: Record<string, NamedRules[]> = { "A pattern": start.patterns, "A copy": start.copies };
  const all = (lists[open.value] ?? []).map((each) => ({ ...each, label: `${each.name} ${each.pack} ${each.text}` }));
  const found = matching(all, query.value);
  const show = (list: string) => {
    open.value = list;
    query.value = "";
  };
  return (
    <div class="stack">
      <div class="row">
        <span class="help">Start from</span>
        {Object.entries(lists).map(
          ([name, list]) =>
            list.length > 0 && (
              <Button
                key={name}
                look="small"
                expanded={open.value === name}
                onClick={() => show(open.value === name ? "" : name)}
              >
                {name}
              </Button>
            ),
        )}
      </div>
      {all.length > 12 && (
        <input
          type="search"
          aria-label="Find one to copy"
          placeholder="Find one"
          value={query.value}
          onInput={(event) => (query.value = event.currentTarget.value)}
          onKeyDown={(event) => event.key === "Enter" && event.preventDefault()}
        />
      )}
      {all.length > 0 && (
        <div class="menu rule-menu">
          {found.slice(0, COPIES_SHOWN).map((each) => (
            <Button
              key={`${each.pack} ${each.name}`}
              look="tile"
              onClick={() => {
                show("");
                onPick(each);
              }}
            >
              <strong>
                {each.name} {each.pack && <span class="tag">{each.pack}</span>}
              </strong>
              <small>{each.text}</small>
            </Button>
          ))}
          {found.length > COPIES_SHOWN && <p class="help">And {found.length - COPIES_SHOWN} more. Type to find one.</p>}
        </div>
      )}
    </div>
  );
}
