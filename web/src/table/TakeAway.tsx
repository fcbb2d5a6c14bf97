import { signal, useSignal } from "@preact/signals";
import { rumorDecks } from "../games/common/aids/Rumors";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Check, Group, Segments } from "../ui/fields";
import { saveAs } from "./files";
import { catalog, isGm, labelOf, ofKind, optionOn, settings } from "./state";

const PAPERS = [
  { value: "a4", name: "A4" },
  { value: "letter", name: "Letter" },
];
const paper = signal(/-(US|CA|MX|PH)$/.test(navigator.language) ? "letter" : "a4");

export const print = (name: string, what: string, wanted: Record<string, string> = {}) =>
  saveAs(`${name}.pdf`, `/prints/${what}?${new URLSearchParams({ paper: paper.value, ...wanted })}`);

/** Each copy that can be had of a print: its name, and what to ask for. */
function copiesOf(what: string): [string, Record<string, string>][] {
  if (what === "rumors") return rumorDecks().map(([deck]) => [deck, { deck }]);
  if (what === "adventure") return ofKind("adventure").map((each) => [labelOf(each), { adventure: each.id }]);
  if (what !== "sheet") return [["PDF", {}]];
  const filled = ofKind("character").map((each): [string, Record<string, string>] => [
    labelOf(each),
    { character: each.id },
  ]);
  return [...filled, ["Blank", {}]];
}

export function TakeAway() {
  const table = settings.value?.name;
  const prints = catalog.value?.prints.filter(
    (each) => (isGm.value || !each.gm_only) && (!each.option || optionOn(each.option)) && copiesOf(each.id).length,
  );
  const files = [
    ["The journal, for everyone", "Markdown, with no secrets in it.", "journal.md", "/journal.md?for_players=true"],
    ["The journal, as I saw it", "Markdown, with the secrets that you know.", "my journal.md", "/journal.md"],
    ["The whole table", "All that you can see, in a file that any Rushlight imports.", "rushlight.json", "/export"],
  ] as const;
  return (
    <Dialog title="Print and save">
      <div class="stack">
        <Segments label="Paper" choices={PAPERS} value={paper.value} onChange={(size) => (paper.value = size)} />
        <Chronicle />
        {prints?.map(({ id, name, help }) => (
          <Group key={id} label={name} help={help}>
            <div class="row">
              {copiesOf(id).map(([copy, wanted], place) => (
                <Button
                  key={place}
                  look="small"
                  prefix={name}
                  onClick={() => print(copy === "PDF" ? name : copy, id, wanted)}
                >
                  {copy}
                </Button>
              ))}
            </div>
          </Group>
        ))}
        <div class="menu">
          {files.map(([name, help, file, path]) => (
            <Button key={name} look="tile" onClick={() => saveAs(`${table}.${file}`, path)}>
              <strong>{name}</strong>
              <small>{help}</small>
            </Button>
          ))}
        </div>
      </div>
    </Dialog>
  );
}

function Chronicle() {
  const [secrets, brief] = [useSignal(false), useSignal(false)];
  const save = (format: string) => {
    const asked = { format, paper: paper.value, for_players: `${!secrets.value}`, brief: `${brief.value}` };
    const name = `${settings.value?.name}, ${secrets.value ? "the GM’s " : ""}chronicle.${format}`;
    return saveAs(name, `/chronicle?${new URLSearchParams(asked)}&utc_offset=${-new Date().getTimezoneOffset()}`);
  };
  return (
    <Group label="The chronicle" help="Every session, with its recap, and the characters’ histories and the notes.">
      <Check label="Only recaps and starred moments" value={brief.value} onChange={(on) => (brief.value = on)} />
      {isGm.value && (
        <Check label="With the GM’s secrets" value={secrets.value} onChange={(on) => (secrets.value = on)} />
      )}
      <div class="row">
        <Button look="small" prefix="The chronicle" onClick={() => save("pdf")}>
          PDF
        </Button>
        <Button look="small" prefix="The chronicle" onClick={() => save("zip")}>
          Markdown for Obsidian
        </Button>
      </div>
    </Group>
  );
}
