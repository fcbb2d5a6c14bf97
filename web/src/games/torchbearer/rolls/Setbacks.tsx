import type { Omen, Setback } from "../../../generated/torchbearer";
import { common } from "../../../table/hands";
import { OfferButton } from "../../../table/OfferButton";
import { Secret } from "../../../table/Secret";
import { Button } from "../../../ui/Button";
import { Dialog, openDialog, useDialog } from "../../../ui/Dialog";
import { counted, listed } from "../../../words";
import { creatureById, tb } from "../hands";
import { Chip, OfferChip } from "../parts";
import { titleOf } from "./Builder";

function SharedPrice({ setback, condition }: { setback: Setback; condition: string }) {
  const { close } = useDialog();
  const helpers = listed(setback.shared_by.flatMap((id) => creatureById(id)?.name ?? []));
  const settle = async (helpers_take: string | null) =>
    (await tb.move("setback.condition", { setback: setback.id, condition, helpers_take })) && close();
  return (
    <Dialog
      title={`${setback.test.roller} succeeds, and is ${condition}`}
      help={`Choose what it costs ${helpers} to have helped.`}
    >
      <div class="row">
        <Button look="primary" onClick={() => settle(null)}>
          Nothing
        </Button>
        {tb
          .pack("conditions")
          .filter((each) => each.grind)
          .map(({ name }) => (
            <Chip key={name} onClick={() => settle(name)}>
              {name}
            </Chip>
          ))}
      </div>
    </Dialog>
  );
}

export function SetbackPrompt({ setback }: { setback: Setback }) {
  const [{ test }, it] = [setback, { prompt: setback.id }];
  const [conditions, [tax]] = [tb.offers("setback.condition", it), tb.offers("setback.tax", it)];
  return (
    <div class="prompt">
      <p>
        <strong>{test.roller}</strong> failed {titleOf(test)} by {setback.margin}. {setback.twist_only}
      </p>
      <div class="row">
        {tb.offers("setback.twist", it).map((offer) =>
          offer.args.twist ? (
            <OfferChip key={offer.label} offer={offer} />
          ) : (
            <OfferChip key={offer.label} offer={offer} onClick={({ move, args }) => tb.ask(move, args)}>
              A twist…
            </OfferChip>
          ),
        )}
        <OfferChip
          offer={tb.offer("twist.roll", it)}
          onClick={({ move, args }) => tb.ask(move, { ...args, caster: null, circle: 1 })}
        />
      </div>
      {(tax || conditions.length > 0) && (
        <div class="row">
          <small>Or success, and</small>
          <OfferChip offer={tax} />
          {conditions.map(({ move, args }) => (
            <Chip
              key={args.condition}
              onClick={() =>
                setback.shared_by.length
                  ? openDialog(<SharedPrice setback={setback} condition={args.condition} />)
                  : tb.move(move, args)
              }
            >
              {args.condition}
            </Chip>
          ))}
        </div>
      )}
    </div>
  );
}

export function OmenPrompt({ omen }: { omen: Omen }) {
  const { twist, circle } = omen;
  const apply = tb.offer("twist.apply", { prompt: omen.id });
  const odds = Object.entries(tb.usePreview("twist.apply", { omen: omen.id }).value?.odds ?? {});
  return (
    <div class="prompt">
      <p>
        <strong>
          {twist.number}. {twist.name}.
        </strong>{" "}
        {twist.text} {twist.stand_in && <span class="tag">Our own</span>} <Secret audience={omen.audience} />
      </p>
      {odds.length > 0 && <small>{odds.map(([name, chance]) => `${name}: ${chance.percent}`).join(" · ")}</small>}
      <div class="row">
        <small class="grow">
          {counted(circle, "person", "people")}, {counted(circle, "turn")}
        </small>
        <OfferChip offer={common.offer("discard", { prompt: omen.id })} />
        <OfferChip offer={apply} onClick={({ move, args }) => tb.ask(move, args)}>
          Choose who…
        </OfferChip>
        <OfferButton offer={apply} />
      </div>
    </div>
  );
}
