// Pictures that are chosen, pasted or dropped.
import { useEffect } from "preact/hooks";
import { messageOf } from "../../../api";
import { toast } from "../../../ui/Toast";

export const PICTURES = "image/png,image/jpeg,image/webp,image/gif";

/** While its component is drawn, files that are pasted or dropped anywhere on the page go to `take`, one by one. */
export function useFiles(take: (file: File) => Promise<unknown>): void {
  useEffect(() => {
    const arrive = async (event: ClipboardEvent | DragEvent) => {
      const given = "clipboardData" in event ? event.clipboardData : event.dataTransfer;
      // A word processor offers copied text as a picture too.
      if (!given?.files.length || (event.type === "paste" && given.types.includes("text/plain"))) return;
      // Prep and a dialog over it may both be listening.
      if (event.defaultPrevented) return;
      event.preventDefault();
      for (const file of [...given.files]) await take(file).catch((error) => toast(messageOf(error)));
    };
    const allow = (event: DragEvent) => event.dataTransfer?.types.includes("Files") && event.preventDefault();
    const stop = new AbortController();
    addEventListener("paste", arrive, { signal: stop.signal });
    addEventListener("drop", arrive, { signal: stop.signal });
    addEventListener("dragover", allow, { signal: stop.signal });
    return () => stop.abort();
  });
}
