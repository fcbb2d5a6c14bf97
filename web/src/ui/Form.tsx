import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { messageOf } from "../api";

interface Props {
  submit: string;
  onSubmit: () => Promise<unknown>;
  children?: ComponentChildren;
  actions?: ComponentChildren;
}

/** A refusal is shown inside the form, and what was typed stays. */
export function Form({ submit, onSubmit, children, actions }: Props) {
  const error = useSignal("");
  const busy = useSignal(false);
  const send = async (event: Event) => {
    event.preventDefault();
    if (busy.value) return;
    busy.value = true;
    error.value = "";
    try {
      await onSubmit();
    } catch (thrown) {
      error.value = messageOf(thrown);
    }
    busy.value = false;
  };
  return (
    <form class="stack" onSubmit={send}>
      {children}
      <Problem text={error.value} />
      <div class="row end">
        {actions}
        <button type="submit" class="primary" aria-busy={busy.value || undefined}>
          {submit}
        </button>
      </div>
    </form>
  );
}

export function Problem({ text }: { text: string | undefined }) {
  return text ? (
    <p class="problem" role="alert">
      {text}
    </p>
  ) : null;
}
