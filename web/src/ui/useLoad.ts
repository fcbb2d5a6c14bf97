import { useEffect, useState } from "preact/hooks";
import { messageOf } from "../api";

export interface Loaded<T> {
  value?: T;
  error?: string;
  /** The value or error belongs to an earlier key. It stays on show meanwhile, so that nothing flickers. */
  stale: boolean;
}

/** Loads again whenever `key` changes. A null key loads nothing. */
export function useLoad<T>(key: string | null, load: () => Promise<T>, delay = 0): Loaded<T> {
  const [result, setResult] = useState<{ key?: string; value?: T; error?: string }>({});
  useEffect(() => {
    if (key === null) return setResult({});
    let current = true;
    const timer = setTimeout(async () => {
      const outcome = await load().then(
        (value) => ({ value }),
        (error) => ({ error: messageOf(error) }),
      );
      if (current) setResult({ key, ...outcome });
    }, delay);
    return () => {
      current = false;
      clearTimeout(timer);
    };
  }, [key]);
  return key === null ? { stale: false } : { ...result, stale: result.key !== key };
}
