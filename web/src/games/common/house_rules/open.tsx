// The editor is large and seldom used, so it loads when it is first opened.
import type { ComponentProps } from "preact";
import { messageOf } from "../../../api";
import { openDialog } from "../../../ui/Dialog";
import { Problem } from "../../../ui/Form";
import { toast } from "../../../ui/Toast";
import { useLoad } from "../../../ui/useLoad";
import type { Subject } from "./draft";
import type { Sentences } from "./Sentences";

const load = () => import("./RuleEditor");

export const openRuleEditor = (subject: Subject = {}) =>
  load().then(
    ({ RuleEditor }) => openDialog(<RuleEditor subject={subject} />),
    (error) => toast(messageOf(error)),
  );

/** An entry's rules, as one field of a larger form. */
export function RulesField(props: ComponentProps<typeof Sentences>) {
  const { value, error } = useLoad("editor", load);
  return value ? <value.EntryRules {...props} /> : <Problem text={error} />;
}
