import { messageOf } from "../api";
import { toast } from "./Toast";

interface Props {
  label: string;
  accept?: string;
  look?: string;
  /** Whatever it throws is shown. */
  take: (file: File) => Promise<unknown>;
}

export function FileButton({ label, accept = ".json,.jsonl", look = "", take }: Props) {
  return (
    <label class={`file ${look}`}>
      {label}
      <input
        type="file"
        accept={accept}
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
