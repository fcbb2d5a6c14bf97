import { render } from "preact";
import { Credits } from "./pages/Credits";
import { Join } from "./pages/Join";
import { Start } from "./pages/Start";
import { TablePage } from "./table/TablePage";
import { applyTheme } from "./theme";
import { Toast } from "./ui/Toast";

function Page() {
  const [, section, table = ""] = location.pathname.split("/");
  if (section === "t") return <TablePage id={table} />;
  if (section === "join") return <Join table={table} />;
  return section === "credits" ? <Credits /> : <Start />;
}

applyTheme();
// A fresh link to the page that is already open differs only after the #, so the browser does not load it.
addEventListener("hashchange", () => location.reload());
render(
  <>
    <Page />
    <Toast />
  </>,
  document.body.appendChild(document.createElement("div")),
);
