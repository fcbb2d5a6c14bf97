// Bundles the client into the Python package. Each game is a chunk of its own, loaded when a table needs it.
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename } from "node:path";
import { build } from "esbuild";

const outdir = "../src/rushlight/server/static";
const bundled = [
  "preact",
  "@preact/signals",
  "@preact/signals-core",
  "@fontsource/alegreya",
  "@fontsource/alegreya-sans",
];

rmSync(outdir, { recursive: true, force: true });
mkdirSync(outdir, { recursive: true });

const { metafile } = await build({
  entryPoints: { main: "src/main.tsx", styles: "src/styles/index.css", icon: "src/icon.svg" },
  outdir,
  entryNames: "[name]-[hash]",
  bundle: true,
  splitting: true,
  minify: true,
  metafile: true,
  format: "esm",
  target: "es2022",
  loader: { ".woff2": "file", ".svg": "copy" },
});

const built = Object.keys(metafile.outputs).map((path) => basename(path));
const page = readFileSync("src/index.html", "utf8").replace(
  /\{(\w+)\}/g,
  (_, name) => `/static/${built.find((file) => file.startsWith(`${name}-`))}`,
);
writeFileSync(`${outdir}/index.html`, page);

const licences = bundled.map((name) => `${name}\n\n${readFileSync(`node_modules/${name}/LICENSE`, "utf8")}`);
writeFileSync(`${outdir}/licences.txt`, licences.join("\n\n"));
