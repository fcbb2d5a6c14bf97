import { render } from "preact";
import { loadAgain } from "./api";
import { TablePage } from "./table/TablePage";
import { applyTheme } from "./theme";
import { hasADialog } from "./ui/Dialog";
import { watchForLargeText } from "./ui/largeText";
import { later } from "./ui/later";
import { ignoreSecondTaps } from "./ui/secondTaps";
import { Toast } from "./ui/Toast";

const Join = later(async () => (await import("./pages/Join").catch(loadAgain)).Join);
const Odds = later(async () => (await import("./pages/odds").catch(loadAgain)).OddsPage);
const Credits = later(async () => (await import("./pages/Credits").catch(loadAgain)).Credits);
const Display = later(async () => (await import("./display/Display").catch(loadAgain)).DisplayPage);
const NoPage = later(async () => (await import("./pages/NoPage").catch(loadAgain)).NoPage);
const Start = later(async () => (await import("./pages/Start").catch(loadAgain)).Start);

function Page() {
  const [, section, table = ""] = location.pathname.split("/");
  if (section === "t") return <TablePage id={table} />;
  if (section === "join") return <Join table={table} />;
  if (section === "tv") return <Display table={table} />;
  if (section === "odds") return <Odds />;
  if (section === "credits") return <Credits />;
  return section ? <NoPage /> : <Start />;
}

const PageToast = () => (hasADialog() ? null : <Toast />);

async function start(): Promise<void> {
  if (!("toSorted" in Array.prototype && "with" in Array.prototype)) await import("./polyfills").catch(loadAgain);
  applyTheme();
  ignoreSecondTaps();
  watchForLargeText();
  // A fresh link to the page that is already open differs only after the #, so the browser does not load it.
  addEventListener("hashchange", () => location.reload());
  render(
    <>
      <Page />
      <PageToast />
    </>,
    document.body.appendChild(document.createElement("div")),
  );
}

if (!document.documentElement.hasAttribute("data-too-old")) start();
