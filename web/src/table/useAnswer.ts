import { useEffect, useRef, useState } from "preact/hooks";
import { ApiError } from "../api";
import { type Loaded, useLoad } from "../ui/useLoad";
import { status, tableApi } from "./connection";

export interface Answer<T> extends Loaded<T> {
  /** The table could not be reached. The value is what it last answered to the same question, if it ever did. */
  cutOff: boolean;
}

/**
 * Asks the table, and asks again whenever `version` changes. A lost network is no refusal: the screen keeps what it
 * had, and moves wait in the outbox.
 */
export function useAnswer<T>(question: { path: string; body?: object } | null, version: unknown): Answer<T> {
  const asked = JSON.stringify(question);
  const last = useRef<{ asked: string; answer: T } | null>(null);
  const [tries, setTries] = useState(0);
  const load = async () => {
    try {
      const answer = await tableApi<T>(question?.path ?? "", question?.body);
      last.current = { asked, answer };
      return { answer, cutOff: false };
    } catch (error) {
      if (!(error instanceof ApiError) || error.status !== 0) throw error;
      return { answer: last.current?.asked === asked ? last.current.answer : undefined, cutOff: true };
    }
  };
  const { value, ...rest } = useLoad(question && `${asked} ${version} ${status.value} ${tries}`, load, 40);
  // The socket may be back a moment before requests get through.
  useEffect(() => {
    if (!value?.cutOff || status.peek() !== "live") return;
    const timer = setTimeout(() => setTries((count) => count + 1), 1000);
    return () => clearTimeout(timer);
  }, [value]);
  return { ...rest, value: value?.answer, cutOff: !!value?.cutOff };
}
