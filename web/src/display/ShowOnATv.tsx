import { useSignal } from "@preact/signals";
import { messageOf } from "../api";
import { SharedLink } from "../games/common/table/Seats";
import type { Link, SeatLink } from "../generated/api";
import { tableApi } from "../table/connection";
import { Button } from "../ui/Button";
import { Dialog, useDialog } from "../ui/Dialog";
import { Form, Problem } from "../ui/Form";
import { TextField } from "../ui/fields";
import { toast } from "../ui/Toast";
import { useLoad } from "../ui/useLoad";

export function ShowOnATv() {
  const { close } = useDialog();
  const page = useLoad("once", () => tableApi<Link>("/display"));
  const [code, link] = [useSignal(""), useSignal<SeatLink | null>(null)];
  const [sought, problem] = [useSignal(""), useSignal("")];
  // A wrong code is refused only after five seconds, so the form stays free for a corrected one.
  const pair = async () => {
    const typed = code.value;
    if (typed === sought.value) return;
    sought.value = typed;
    problem.value = "";
    tableApi("/display/pairings", { code: typed }).then(close, (error) => {
      if (sought.value !== typed) return;
      sought.value = "";
      problem.value = messageOf(error);
    });
  };
  const issue = (path: string) => () =>
    tableApi<SeatLink>(`/display/${path}`, {}).then(
      (issued) => (link.value = issued),
      (error) => toast(messageOf(error)),
    );
  return (
    <Dialog title="Show on a TV" help="A display shows only what everyone may see, and can make no move.">
      <div class="stack">
        <Problem text={page.error} />
        {page.value && (
          <p>
            Open <strong>{page.value.link.replace("http://", "")}</strong> in the TV’s browser.{" "}
            {page.value.local && "That works on this computer alone, until Rushlight is started with --lan."}
          </p>
        )}
        <Form submit="Show the table there" onSubmit={pair}>
          <TextField label="The code on the TV" required value={code.value} onChange={(next) => (code.value = next)} />
          <p class="help" role="status">
            {sought.value && `Looking for the TV that shows ${sought.value.toUpperCase()}…`}
          </p>
          <Problem text={problem.value} />
        </Form>
        <h3>Or use a link</h3>
        <p class="help">For a tablet, a second monitor or a tab that you cast.</p>
        {link.value ? (
          <SharedLink link={link.value} />
        ) : (
          <Button onClick={issue("devices")}>Get the display’s link</Button>
        )}
        <Button look="quiet small" onClick={issue("token")}>
          Replace the link, and shut every display out
        </Button>
      </div>
    </Dialog>
  );
}
