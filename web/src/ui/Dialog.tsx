import { signal } from "@preact/signals";
import type { ComponentChildren, VNode } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { Button } from "./Button";

const shown = signal<{ key: number; content: VNode } | null>(null);
let opened = 0;

/** One dialog at a time: opening another replaces it. */
export function openDialog(content: VNode): void {
  shown.value = { key: opened++, content };
}

export function closeDialog(): void {
  shown.value = null;
}

export function DialogHost() {
  return shown.value && <div key={shown.value.key}>{shown.value.content}</div>;
}

export function Dialog({ title, help, children }: { title: string; help?: string; children: ComponentChildren }) {
  const element = useRef<HTMLDialogElement>(null);
  const id = useId();
  useLayoutEffect(() => {
    const dialog = element.current;
    const opener = document.activeElement;
    dialog?.showModal();
    dialog?.querySelector<HTMLElement>("input[type=text], input[type=search], textarea")?.focus();
    return () => {
      dialog?.close();
      if (opener instanceof HTMLElement) opener.focus();
    };
  }, []);
  return (
    <dialog ref={element} aria-labelledby={id} onCancel={closeDialog}>
      <header>
        <h2 id={id}>{title}</h2>
        <Button look="quiet" icon="close" label="Close" onClick={closeDialog} />
      </header>
      {help && <p class="help">{help}</p>}
      {children}
    </dialog>
  );
}
