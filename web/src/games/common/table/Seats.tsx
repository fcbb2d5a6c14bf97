import { useSignal } from "@preact/signals";
import { useRef } from "preact/hooks";
import { messageOf } from "../../../api";
import type { Invitation, SeatLink } from "../../../generated/api";
import type { Seat } from "../../../generated/common";
import { asking, freshLink, tableApi } from "../../../table/connection";
import { common } from "../../../table/hands";
import { isGm, seat, seatName, settings } from "../../../table/state";
import { Button } from "../../../ui/Button";
import { Dialog, openDialog } from "../../../ui/Dialog";
import { Form, Problem } from "../../../ui/Form";
import { Check } from "../../../ui/fields";
import { toast } from "../../../ui/Toast";
import { useLoad } from "../../../ui/useLoad";
import { usePolled } from "../../../ui/usePolled";
import { listed } from "../../../words";

export function SharedLink({ link }: { link: Pick<Invitation, "link" | "qr" | "local"> }) {
  const input = useRef<HTMLInputElement>(null);
  const copied = useSignal("");
  const copy = () => {
    // The clipboard API needs HTTPS, which a home network lacks.
    input.current?.select();
    copied.value = document.execCommand("copy") ? link.link : "";
  };
  return (
    <>
      {link.local ? (
        <p class="banner">
          <span>
            This link works on this computer alone. For phones, start Rushlight again with <code>--lan</code>.
          </span>
        </p>
      ) : (
        <img class="qr" src={link.qr} alt="The link as a QR code" />
      )}
      <div class="row">
        <input ref={input} class="grow" type="url" readOnly aria-label="Link" value={link.link} />
        <Button onClick={copy}>{copied.value === link.link ? "Copied" : "Copy"}</Button>
      </div>
    </>
  );
}

export function Invite() {
  const renewals = useSignal(0);
  // The GM's other device may replace it, and that is no move, so the live connection says nothing of it.
  const invitation = usePolled(`${renewals}`, () => tableApi<Invitation>("/invite"));
  const renew = () =>
    tableApi("/invite", {}).then(
      () => renewals.value++,
      (error) => toast(messageOf(error)),
    );
  const players = common.all("seat").filter((each) => each.id !== "gm");
  return (
    <Dialog title="Invite players" help="They scan the code or open the link, and give a name.">
      <div class="stack">
        <Problem text={invitation.error} />
        {invitation.value && <SharedLink link={invitation.value} />}
        <p role="status">{players.length ? `Seated: ${listed(players.map((each) => each.name))}.` : "Nobody yet."}</p>
        <Check
          label="Open to newcomers"
          value={!!settings.value?.open}
          onChange={(newcomers) => common.move("table.admit", { newcomers })}
        />
        <Button look="quiet small" onClick={renew}>
          Replace this invitation with a new one
        </Button>
      </div>
    </Dialog>
  );
}

export function SeatRequests() {
  const answer = (code: string, allow: boolean) =>
    tableApi(`/seat-requests/${code}`, { allow }).then(
      () => (asking.value = asking.value.filter((each) => each.code !== code)),
      (error) => toast(messageOf(error)),
    );
  return asking.value.flatMap(({ seat: id, code }) =>
    seatName(id) ? (
      <div key={code} class="banner" role="status">
        <span class="grow">
          Someone asks for <strong>{seatName(id)}’s</strong> seat. Their screen shows <strong>{code}</strong>.
        </span>
        <Button look="small" onClick={() => answer(code, false)}>
          Refuse
        </Button>
        <Button look="small primary" onClick={() => answer(code, true)}>
          Allow
        </Button>
      </div>
    ) : (
      []
    ),
  );
}

export function Seats() {
  return (
    <Dialog title="Seats">
      <ul class="list">
        {common.all("seat").map((each) => (
          <li key={each.id} class="wrap">
            <strong class="grow">
              {each.name} {each.away && <span class="tag">Away</span>}
            </strong>
            {(isGm.value || each.id === seat.value) && <SeatControls of={each} />}
          </li>
        ))}
      </ul>
    </Dialog>
  );
}

function SeatControls({ of }: { of: Seat }) {
  return (
    <span class="row">
      <Button look="small" onClick={() => common.ask("seat.rename", { seat: of.id })}>
        Rename
      </Button>
      {of.id !== "gm" && (
        <Button look="small" onClick={() => common.move("seat.away", { seat: of.id, away: !of.away })}>
          {of.away ? "Back" : "Away"}
        </Button>
      )}
      <Button look="small" onClick={() => openDialog(<AnotherDevice of={of.id} />)}>
        Add a device
      </Button>
      <Button look="small" onClick={() => openDialog(<FreshLink of={of} />)}>
        Fresh link
      </Button>
      {isGm.value && of.id !== "gm" && (
        <Button look="small" onClick={() => common.ask("seat.remove", { seat: of.id })}>
          Remove
        </Button>
      )}
    </span>
  );
}

export function AnotherDevice({ of }: { of: string }) {
  const link = useLoad(of, () => tableApi<SeatLink>(`/seats/${of}/devices`, {}));
  return (
    <Dialog
      title={`Another device for ${seatName(of)}`}
      help="Open this link on it. The seat’s other devices keep working. Whoever has the link sees this seat’s secrets."
    >
      <div class="stack">
        <Problem text={link.error} />
        {link.value && <SharedLink link={link.value} />}
      </div>
    </Dialog>
  );
}

function FreshLink({ of }: { of: Seat }) {
  const link = useSignal<SeatLink | null>(null);
  const issue = async () => (link.value = await freshLink(of.id));
  return (
    <Dialog
      title={`A fresh link for ${of.name}`}
      help="For a lost phone or a leaked link. All of this seat’s other links stop working."
    >
      <div class="stack">
        {link.value ? <SharedLink link={link.value} /> : <Form submit="Issue the link" onSubmit={issue} />}
      </div>
    </Dialog>
  );
}
