// Every choice on a datasheet, a page at a time. The server says what each page still lacks.
import type { ComponentChildren } from "preact";
import type { Preview } from "../../../generated/api";
import type { Axioms } from "../../../generated/torg";
import { isGm } from "../../../table/state";
import { useDraft } from "../../../table/useDraft";
import { Button } from "../../../ui/Button";
import { Dialog } from "../../../ui/Dialog";
import { Die } from "../../../ui/Die";
import { Check, Group, TextField } from "../../../ui/fields";
import { toggled } from "../../../words";
import { faultsOf, StepForm } from "../../cortex/characters/StepForm";
import { torg } from "../hands";
import { levels, needs } from "../words";

type Typed = "name" | "pronouns" | "about" | "cosm" | "religion";
type Listed = "distinctions" | "ability_sets" | "items" | "master" | "expert" | "milestones";
type Draft = Record<Typed, string> &
  Record<Listed, string[]> & { axioms: Axioms; page: number; gmc: boolean; ignore_budget: boolean };

const BLANK: Draft = {
  ...{ page: 0, gmc: false, ignore_budget: false, name: "", pronouns: "", about: "", cosm: "Core Earth", religion: "" },
  ...{ distinctions: ["", "", ""], ability_sets: [], items: [], master: [], expert: [], milestones: [] },
  axioms: { Magic: 4, Social: 8, Spirit: 6, Tech: 10 },
};

interface Making {
  draft: Draft;
  change: (changes: Partial<Draft>) => void;
  verdict?: Preview;
}

/** The GM may have dropped an entry since it was chosen, and then there is no tile to take it back with. */
function stillListed(draft: Draft): Draft {
  const among = (pack: { name: string }[], names: string[]) =>
    names.filter((name) => pack.some((entry) => entry.name === name));
  const cosms = torg.pack("cosms");
  return {
    ...draft,
    cosm: among(cosms, [draft.cosm])[0] ?? cosms[0]?.name ?? draft.cosm,
    ability_sets: among(torg.pack("ability sets"), draft.ability_sets),
    items: among(torg.pack("items"), draft.items),
    master: among(torg.pack("specialties"), draft.master),
    expert: among(torg.pack("specialties"), draft.expert),
    milestones: among(torg.pack("milestones"), draft.milestones),
  };
}

const field = <K extends keyof Draft>({ draft, change }: Making, key: K) => ({
  value: draft[key],
  onChange: (value: Draft[K]) => change({ [key]: value }),
});

interface TileProps extends Making {
  entry: { name: string; stand_in: boolean };
  /** With none, it is the home cosm. */
  part?: Listed;
  children: ComponentChildren;
}

function Tile({ entry: { name, stand_in }, part, draft, change, verdict, children }: TileProps) {
  const warning = verdict?.items.find((each) => each.name === name)?.note;
  return (
    <Button
      look="tile"
      pressed={part ? draft[part].includes(name) : draft.cosm === name}
      onClick={() => change(part ? { [part]: toggled(draft[part], name) } : { cosm: name })}
    >
      <span>
        <strong>{name}</strong> {stand_in && <span class="tag">Stand-in</span>}{" "}
        {warning && <span class="tag hot">{warning}</span>}
      </span>
      <small>{children}</small>
    </Button>
  );
}

function Identity(making: Making) {
  const { draft, change } = making;
  const { distinctions } = draft;
  const suggestions = torg.entry("random words", "Distinctions")?.words;
  return (
    <>
      <TextField label="Name" required {...field(making, "name")} />
      <TextField label="Pronouns" {...field(making, "pronouns")} />
      {distinctions.map((distinction, place) => (
        <TextField
          key={place}
          label={`Distinction ${place + 1}`}
          required={!draft.ignore_budget}
          suggestions={suggestions}
          value={distinction}
          onChange={(text) => change({ distinctions: distinctions.with(place, text) })}
        />
      ))}
      {isGm.value && (
        <>
          <Check label="A GMC" {...field(making, "gmc")} />
          <Check label="Ignore the budget" {...field(making, "ignore_budget")} />
        </>
      )}
    </>
  );
}

/** Taking a die hands this axiom's old one to the axiom that had it. */
function AxiomDice({ draft, change }: Making) {
  const rows = Object.entries(draft.axioms);
  const swap = (one: number, other: number) => {
    const swapped = rows.map(([axiom, size]) => [axiom, size === one ? other : size === other ? one : size]);
    change({ axioms: Object.fromEntries(swapped) });
  };
  return rows.map(([axiom, size]) => (
    <div key={axiom} class="rating-row">
      <span>{axiom}</span>
      {[4, 6, 8, 10].map((each) => (
        <Button key={each} look="die-button" prefix={axiom} pressed={each === size} onClick={() => swap(size, each)}>
          <Die size={each} />
        </Button>
      ))}
    </div>
  ));
}

function Specialties(making: Making) {
  const { draft, change } = making;
  const { master, expert } = draft;
  const rank = (label: string, part: "master" | "expert", other: "master" | "expert") => (
    <Group label={label}>
      <div class="row">
        {torg.pack("specialties").map(({ name }) => (
          <Button
            key={name}
            look="chip"
            pressed={draft[part].includes(name)}
            onClick={() =>
              change({
                [part]: toggled(draft[part], name),
                [other]: draft[other].filter((each) => each !== name),
              })
            }
          >
            {name}
          </Button>
        ))}
      </div>
    </Group>
  );
  const naming = torg
    .pack("specialties")
    .find((each) => each.names_something && [...master, ...expert].includes(each.name));
  return (
    <>
      {rank("Master, d10", "master", "expert")}
      {rank("Expert, d8", "expert", "master")}
      {naming && (
        <TextField label={`${naming.name}: its ${naming.names_something}`} required {...field(making, "religion")} />
      )}
    </>
  );
}

interface Page {
  title: string;
  help: string;
  checks: Listed[];
  Fields: (making: Making) => ComponentChildren;
}

const BEYOND = "A tool that is beyond your home is a contradiction wherever you use it.";

const PAGES: Page[] = [
  {
    title: "Who are you?",
    help: "A distinction is a d8 when it helps, or a d4 and a plot point when it hurts.",
    checks: ["distinctions"],
    Fields: Identity,
  },
  {
    title: "Home cosm",
    help: "You carry its limits and its world laws with you.",
    checks: [],
    Fields: (making) => (
      <div class="tiles">
        {torg.pack("cosms").map((cosm) => (
          <Tile key={cosm.name} entry={cosm} {...making}>
            {levels(cosm.limits)}
            <br />
            {cosm.laws.map((law) => law.name).join(" · ")}
          </Tile>
        ))}
      </div>
    ),
  },
  {
    title: "Axioms",
    help: "One die each. You must react with whichever axiom your attacker chose.",
    checks: [],
    Fields: AxiomDice,
  },
  {
    title: "Ability set",
    help: BEYOND,
    checks: ["ability_sets"],
    Fields: (making) => (
      <div class="tiles">
        {torg.pack("ability sets").map((set) => (
          <Tile key={set.name} entry={set} part="ability_sets" {...making}>
            {[...Object.entries(set.powers).map(([power, size]) => `${power} d${size}`), needs(set.needs)].join(" · ")}
          </Tile>
        ))}
      </div>
    ),
  },
  {
    title: "Equipment",
    help: BEYOND,
    checks: ["items"],
    Fields: (making) => (
      <div class="tiles">
        {torg.pack("items").map((item) => (
          <Tile key={item.name} entry={item} part="items" {...making}>
            {[`d${item.size}`, ...item.keywords, needs(item.needs)].join(" · ")}
          </Tile>
        ))}
      </div>
    ),
  },
  { title: "Specialties", help: "One can join each pool.", checks: ["master", "expert"], Fields: Specialties },
  {
    title: "Milestones",
    help: "They are how you earn XP.",
    checks: ["milestones"],
    Fields: (making) => (
      <div class="tiles">
        {torg.pack("milestones").map((milestone) => (
          <Tile key={milestone.name} entry={milestone} part="milestones" {...making}>
            1 XP when {milestone.one}.
          </Tile>
        ))}
      </div>
    ),
  },
];

export function GuidedCreation() {
  const [saved, forget] = useDraft("character", BLANK);
  const draft = stillListed(saved.value);
  const change = (changes: Partial<Draft>) => {
    saved.value = { ...saved.value, ...changes };
  };
  const { page, gmc, ignore_budget, ...sheet } = draft;
  // A fault on a later page must not keep anyone from getting back to it.
  const later = Object.fromEntries(PAGES.slice(page + 1).flatMap(({ checks }) => checks.map((part) => [part, []])));
  const datasheet = { ...sheet, distinctions: sheet.distinctions.filter((each) => each.trim()), ...later };
  const args = { datasheet, ...(isGm.value && { gmc, ignore_budget }) };
  const { value: verdict, error } = torg.usePreview("character.guided", page ? args : null);
  const current = PAGES[page];
  if (!current) return null;
  const last = page === PAGES.length - 1;
  const checks = last ? PAGES.flatMap((each) => each.checks) : current.checks;
  return (
    <Dialog key={page} title={current.title} help={`Step ${page + 1} of ${PAGES.length}. ${current.help}`}>
      <StepForm
        page={page}
        last={last}
        turnTo={(to) => change({ page: to })}
        clear={() => {
          change(BLANK);
          forget();
        }}
        make={() => torg.send("character.guided", args)}
        judged={current.checks.length ? { args, checks } : undefined}
      >
        <p class="refusal" role="status" tabIndex={-1}>
          {faultsOf(verdict, checks).join(" ") || error}
        </p>
        <current.Fields draft={draft} change={change} verdict={verdict} />
      </StepForm>
    </Dialog>
  );
}
