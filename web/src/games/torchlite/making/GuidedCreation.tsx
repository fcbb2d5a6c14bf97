// Every choice of creation, a page at a time. The server says what each page still lacks.
import { useDraft } from "../../../table/useDraft";
import { Button } from "../../../ui/Button";
import { Dialog } from "../../../ui/Dialog";
import { Die } from "../../../ui/Die";
import { Check, Group, TextField } from "../../../ui/fields";
import { toggled } from "../../../words";
import { faultsOf, StepForm } from "../../cortex/characters/StepForm";
import { SIZES } from "../../cortex/hands";
import { SfxLibrary } from "../../cortex/sfx/SfxLibrary";
import { torchlite } from "../hands";
import {
  BLANK,
  type Draft,
  followingDistinctions,
  type Picked,
  type Rated,
  type Row,
  type Typed,
  typical,
} from "./guidedDraft";
import { namesIn, peopleNames } from "./QuickCreation";

interface Editing {
  draft: Draft;
  change: (changes: Partial<Draft>) => void;
}

const text = ({ draft, change }: Editing, key: Typed) => ({
  value: draft[key],
  onChange: (value: string) => change({ [key]: value }),
});

function Ratings({ draft, change, part, label, free }: Editing & { part: Rated; label: string; free?: boolean }) {
  const rows = draft[part];
  const set = (place: number, row: Row) => change({ [part]: rows.with(place, row) });
  return (
    <Group label={label}>
      {rows.map(([name, size], place) => (
        <div key={place} class="rating-row">
          {free ? (
            <input
              type="text"
              aria-label={`${label} ${place + 1}`}
              placeholder="None"
              value={name}
              onInput={(event) => set(place, [event.currentTarget.value, size])}
            />
          ) : (
            <span>{name}</span>
          )}
          {(free ? SIZES.slice(1, 3) : SIZES.slice(0, 4)).map((each) => (
            <Button
              key={each}
              look="die-button"
              prefix={name}
              pressed={each === size}
              onClick={() => set(place, [name, each])}
            >
              <Die size={each} />
            </Button>
          ))}
        </div>
      ))}
      <Typical draft={draft} change={change} part={part} />
    </Group>
  );
}

/** A tap puts a name in the first empty row, or else the last. A second tap takes it out. */
function Typical({ draft, change, part }: Editing & { part: Rated }) {
  const [rows, names] = [draft[part], typical(draft)[part] ?? []];
  const placeOf = (name: string) => rows.findIndex(([each]) => each.trim() === name);
  const toggle = (name: string) => {
    const isThere = placeOf(name) >= 0;
    const place = placeOf(isThere ? name : "");
    change({ [part]: rows.with(place, [isThere ? "" : name, rows.at(place)?.[1] ?? 6]) });
  };
  return names.length > rows.length ? (
    <div class="row">
      {names.map((name) => (
        <Button key={name} look="chip" pressed={placeOf(name) >= 0} onClick={() => toggle(name)}>
          {name}
        </Button>
      ))}
    </div>
  ) : null;
}

function Chosen({ draft, change, part, pack }: Editing & { part: Picked; pack: string }) {
  const chosen = draft[part];
  const toggle = (name: string) => change({ [part]: toggled(chosen, name) });
  return (
    <>
      <div class="row">
        {chosen.map((name) => (
          <Button key={name} look="chip" icon="close" prefix="Drop" onClick={() => toggle(name)}>
            {name}
          </Button>
        ))}
      </div>
      <SfxLibrary
        packs={[pack]}
        typical={typical(draft)[part]}
        buttons={({ name }) => (
          <Button look="small" label={`Take ${name}`} pressed={chosen.includes(name)} onClick={() => toggle(name)}>
            Take
          </Button>
        )}
      />
    </>
  );
}

const PAGES = [
  {
    title: "Who are you?",
    checks: ["distinctions"],
    Fields: (editing: Editing) => (
      <>
        <TextField label="Name" required {...text(editing, "name")} />
        <TextField label="Pronouns" {...text(editing, "pronouns")} />
        <TextField
          label="People"
          help="Pick from the list, or word it your own way."
          required
          suggestions={peopleNames()}
          {...text(editing, "people")}
        />
        <TextField label="Profession" required suggestions={namesIn("professions")} {...text(editing, "profession")} />
        <TextField label="Persona" required suggestions={namesIn("personas")} {...text(editing, "persona")} />
      </>
    ),
  },
  {
    title: "Attributes",
    checks: ["attributes"],
    Fields: (editing: Editing) => <Ratings {...editing} part="attributes" label="Attributes" />,
  },
  {
    title: "Roles",
    checks: ["roles"],
    Fields: (editing: Editing) => <Ratings {...editing} part="roles" label="Roles" />,
  },
  {
    title: "Specialties and assets",
    checks: ["specialties", "signature_assets", "names"],
    Fields: (editing: Editing) => (
      <>
        <Ratings {...editing} part="specialties" label="Specialties" free />
        <Ratings {...editing} part="signature_assets" label="Signature assets" free />
        <TextField label="Your kit, at d6" required {...text(editing, "kit")} />
      </>
    ),
  },
  {
    title: "Three SFX",
    checks: ["sfx"],
    Fields: (editing: Editing) => <Chosen {...editing} part="sfx" pack="SFX" />,
  },
  {
    title: "Two limits",
    checks: ["limits"],
    Fields: (editing: Editing) => <Chosen {...editing} part="limits" pack="limits" />,
  },
  {
    title: "Two milestones",
    checks: ["milestones"],
    Fields: ({ draft, change }: Editing) => (
      <div>
        {torchlite.pack("milestones").map(({ name, one }) => (
          <Check
            key={name}
            label={name}
            help={`1 XP when ${one}.`}
            value={draft.milestones.includes(name)}
            onChange={() => change({ milestones: toggled(draft.milestones, name) })}
          />
        ))}
      </div>
    ),
  },
];

export function GuidedCreation() {
  const [draft, done] = useDraft("guided", BLANK);
  const change = (changes: Partial<Draft>) => (draft.value = { ...draft.value, ...changes });
  const { page, attributes, roles, specialties, signature_assets, suggested: _, ...rest } = draft.value;
  const filled = (rows: Row[]) => rows.filter(([name]) => name.trim());
  const args = {
    ...rest,
    // A kit with no name must not bar the pages that come before its own.
    kit: rest.kit.trim() || BLANK.kit,
    attributes: Object.fromEntries(attributes),
    roles: Object.fromEntries(roles),
    specialties: filled(specialties),
    signature_assets: filled(signature_assets),
  };
  const named = [rest.name, rest.people, rest.profession, rest.persona].every((each) => each.trim());
  const verdict = torchlite.usePreview("character.guided", named ? args : null);
  const current = PAGES[page];
  if (!current) return null;
  const last = page === PAGES.length - 1;
  const turnTo = (to: number) => {
    if (!page) change(followingDistinctions(draft.value));
    change({ page: to });
  };
  return (
    <Dialog title={current.title} help={`Step ${page + 1} of ${PAGES.length}`}>
      <StepForm
        key={page}
        page={page}
        last={last}
        turnTo={turnTo}
        judged={{ args, checks: current.checks }}
        clear={() => {
          draft.value = BLANK;
          done();
        }}
        make={() => torchlite.send("character.guided", args)}
      >
        <current.Fields draft={draft.value} change={change} />
        <p class="refusal" role="status" tabIndex={-1}>
          {faultsOf(verdict.value, current.checks).join(" ") || verdict.error}
        </p>
      </StepForm>
    </Dialog>
  );
}
