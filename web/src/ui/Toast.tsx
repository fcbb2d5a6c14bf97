import { signal } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import { Button } from "./Button";

const message = signal<{ text: string } | null>(null);

export function toast(text: string): void {
  message.value = { text };
}

/** A popover, so that it shows above an open dialog too. */
export function Toast() {
  const element = useRef<HTMLDivElement>(null);
  const current = message.value;
  const dismiss = () => {
    message.value = null;
  };
  useEffect(() => {
    if (!current) return;
    element.current?.showPopover();
    const timer = setTimeout(dismiss, 9000);
    return () => {
      clearTimeout(timer);
      element.current?.hidePopover();
    };
  }, [current]);
  return (
    <div ref={element} class="toast" popover="manual">
      <p role="alert">{current?.text}</p>
      <Button look="quiet" icon="close" label="Dismiss" onClick={dismiss} />
    </div>
  );
}
