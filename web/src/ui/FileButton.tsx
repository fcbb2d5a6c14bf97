import { messageOf } from "../api";
import { toast } from "./Toast";

interface Props {
  label: string;
  /** Whatever it throws is shown. */
  take: (file: File) => Promise<unknown>;
}

export function FileButton({ label, take }: Props) {
  return (
    <label class="file">
      {label}
      <input
        type="file"
        accept=".json,.jsonl"
        onChange={({ currentTarget: input }) => {
          const file = input.files?.[0];
          if (file) take(file).catch((error) => toast(messageOf(error)));
          // Choosing the same file again, once it is mended, must count as a change.
          input.value = "";
        }}
      />
    </label>
  );
}

// Windows PowerShell saves a command's output as UTF-16.
const ENCODINGS: Record<string, string> = { "255,254": "utf-16le", "254,255": "utf-16be" };

export async function jsonIn(file: File): Promise<Record<string, unknown>> {
  const bytes = new Uint8Array(await file.arrayBuffer());
  const encoding = ENCODINGS[bytes.slice(0, 2).join()] ?? "utf-8";
  try {
    return JSON.parse(new TextDecoder(encoding, { fatal: true }).decode(bytes));
  } catch (error) {
    const cause = error instanceof SyntaxError ? `is not JSON (${error.message})` : "is not saved as UTF-8 or UTF-16";
    throw new Error(`${file.name} ${cause}.`);
  }
}
