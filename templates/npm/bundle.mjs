// Bundles the third-party packages, and only them, into vendor/. The build hook runs this.
import { copyFileSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { buildSync } from "esbuild";

const GLOBALS = { editor: "VendorEditor", search: "VendorSearch", testing: "VendorTesting" };
const FONTS = {
  "headings.woff2": "fraunces/files/fraunces-latin-600-normal.woff2",
  "math.woff2": "stix-two-math/files/stix-two-math-latin-400-normal.woff2",
};

const packages = new Set();
for (const [entry, globalName] of Object.entries(GLOBALS)) {
  const { metafile } = buildSync({
    entryPoints: [`entries/${entry}.js`],
    outfile: `vendor/${entry}.js`,
    globalName,
    bundle: true,
    minify: true,
    metafile: true,
    legalComments: "none",
  });
  for (const input of Object.keys(metafile.inputs)) {
    const folder = input.match(/^.*node_modules\/(@[^/]+\/)?[^/]+/);
    if (folder) packages.add(folder[0]);
  }
}
for (const [name, file] of Object.entries(FONTS)) {
  copyFileSync(`node_modules/@fontsource/${file}`, `vendor/${name}`);
  packages.add(`node_modules/@fontsource/${file.split("/")[0]}`);
}

// A published site redistributes these packages, so it carries their licences.
const licences = [...packages].sort().map((folder) => {
  const manifest = JSON.parse(readFileSync(`${folder}/package.json`, "utf8"));
  const file = readdirSync(folder).find((name) => /^licen[cs]e/i.test(name));
  const text = file ? readFileSync(`${folder}/${file}`, "utf8") : manifest.license;
  return `${manifest.name} ${manifest.version}\n\n${text}`;
});
writeFileSync("vendor/LICENSES.txt", licences.join(`\n${"-".repeat(72)}\n`));
