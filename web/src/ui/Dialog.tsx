import { signal } from "@preact/signals";
import { type ComponentChildren, createContext, type VNode } from "preact";
import { useContext, useId, useLayoutEffect, useRef } from "preact/hooks";
import { Button } from "./Button";
import { Toast } from "./Toast";

const shown = signal<{ key: number; content: VNode } | null>(null);
let opened = 0;

export const hasADialog = () => !!shown.value;
/** A number that differs each time that a dialog is opened. */
export const shownDialog = () => shown.peek()?.key;

/** One dialog at a time: opening another replaces it. */
export function openDialog(content: VNode): void {
  shown.value = { key: opened++, content };
}

const OwnKey = createContext(-1);
const Notice = createContext<ComponentChildren>(null);

/** The dialog that this component is in. A move may land long after it was closed, and then leaves the next alone. */
export function useDialog() {
  const key = useContext(OwnKey);
  const isOpen = () => shown.peek()?.key === key;
  return {
    close: (): void => {
      if (isOpen()) shown.value = null;
    },
    /** Goes on to another, unless the person has opened a different one meanwhile. */
    next: (content: VNode): void => {
      if (isOpen() || !shown.peek()) openDialog(content);
    },
  };
}

/** `notice` goes at the foot of every dialog. */
export function DialogHost({ notice }: { notice: ComponentChildren }) {
  const { key, content } = shown.value ?? {};
  return key === undefined ? null : (
    <OwnKey.Provider key={key} value={key}>
      <Notice.Provider value={notice}>{content}</Notice.Provider>
    </OwnKey.Provider>
  );
}

interface Props {
  title: string;
  help?: string;
  look?: string;
  children: ComponentChildren;
}

export function Dialog({ title, help, look, children }: Props) {
  const element = useRef<HTMLDialogElement>(null);
  const id = useId();
  const { close } = useDialog();
  const notice = useContext(Notice);
  useLayoutEffect(() => {
    const dialog = element.current;
    const opener = document.activeElement as HTMLElement | null;
    const around = [...document.querySelectorAll<HTMLElement>('[tabindex="-1"]')].filter((each) =>
      each.contains(opener),
    );
    dialog?.showModal();
    dialog?.querySelector<HTMLElement>("input[type=text], input[type=search], textarea")?.focus();
    return () => {
      dialog?.close();
      // The button that opened it may have gone, and the keyboard should not have to start again from the top.
      (opener?.isConnected ? opener : around.find((each) => each.isConnected))?.focus();
    };
  }, []);
  return (
    <dialog ref={element} class={look} aria-labelledby={id} onCancel={close}>
      <header>
        <h2 id={id}>{title}</h2>
        <Button look="quiet" icon="close" label="Close" onClick={close} />
      </header>
      {help && <p class="help">{help}</p>}
      {children}
      {notice}
      <Toast />
    </dialog>
  );
}
