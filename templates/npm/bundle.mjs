// Bundles the third-party packages, and only them, into vendor/. The build hook runs this.
import { copyFileSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { buildSync } from "esbuild";
import { gzipSync } from "fflate";

const GLOBALS = { editor: "VendorEditor", search: "VendorSearch", testing: "VendorTesting" };
const FONTS = {
  "headings.woff2": "fraunces/files/fraunces-latin-600-normal.woff2",
  "math.woff2": "stix-two-math/files/stix-two-math-latin-400-normal.woff2",
};
const PREVIEW_FONT =
  "node_modules/@expo-google-fonts/fraunces/600SemiBold/Fraunces_600SemiBold.ttf";
// prettier-ignore
const STEMMERS = {
  ar: "arabic", bg: "bulgarian", da: "danish", de: "german", el: "greek", en: "english",
  es: "spanish", fi: "finnish", fr: "french", ga: "irish", hu: "hungarian", hy: "armenian",
  id: "indonesian", it: "italian", lt: "lithuanian", nb: "norwegian", ne: "nepali", nl: "dutch",
  pt: "portuguese", ro: "romanian", ru: "russian", sr: "serbian", sv: "swedish", ta: "tamil",
  tr: "turkish", uk: "ukrainian",
};
// Pyodide's package holds no licence file.
const PYODIDE_NOTICE = `Mozilla Public License 2.0: https://mozilla.org/MPL/2.0/
Its source, and that of the libraries compiled into it: https://github.com/pyodide/pyodide

It contains CPython and its standard library. Copyright (c) 2001 Python Software Foundation.
Python Software Foundation License Version 2: https://docs.python.org/3/license.html
`;

/** Returns the folders of the packages that went into the bundle. */
function bundle(entry, outfile, options = {}) {
  const { metafile } = buildSync({
    entryPoints: [`entries/${entry}.js`],
    outfile,
    bundle: true,
    minify: true,
    metafile: true,
    legalComments: "none",
    ...options,
  });
  const inputs = Object.keys(metafile.inputs);
  return inputs.flatMap((input) => input.match(/^.*node_modules\/(?:@[^/]+\/)?[^/]+/) ?? []);
}

/** A published site redistributes these packages, so it carries their licences. */
function writeLicences(path, folders) {
  const licences = [...new Set(folders)].sort().map((folder) => {
    const { name, version, license } = JSON.parse(readFileSync(`${folder}/package.json`, "utf8"));
    const file = readdirSync(folder).find((name) => /^licen[cs]e/i.test(name));
    const notice = name === "pyodide" ? PYODIDE_NOTICE : license;
    const text = file ? readFileSync(`${folder}/${file}`, "utf8") : notice;
    return `${name} ${version}\n\n${text}\n${"-".repeat(72)}\n`;
  });
  writeFileSync(path, licences.join(""));
}

function bundleForEverySite() {
  const folders = Object.entries(GLOBALS).flatMap(([entry, globalName]) =>
    bundle(entry, `vendor/${entry}.js`, { globalName }),
  );
  for (const [name, file] of Object.entries(FONTS)) {
    copyFileSync(`node_modules/@fontsource/${file}`, `vendor/${name}`);
    folders.push(`node_modules/@fontsource/${file.split("/")[0]}`);
  }
  writeLicences("vendor/LICENSES.txt", [...folders, ...bundleStemmers()]);
}

/** A page on file:// can load only a script, so this one holds the worker's code as a string. */
function bundlePython() {
  const path = "vendor/optional/python.js";
  const wasm = readFileSync("node_modules/pyodide/pyodide.asm.wasm");
  writeFileSync("pyodide.asm.wasm.gz", gzipSync(wasm, { level: 9, mtime: 0 }));
  const folders = bundle("python", path, {
    globalName: "VendorPyodide",
    inject: ["entries/shell.js"],
    define: { "globalThis.WorkerGlobalScope": "undefined", "import.meta.url": '""' },
    external: ["node:*", "ws"],
    loader: { ".gz": "base64", ".zip": "base64" },
    logLevel: "error",
  });
  writeFileSync(path, `const VendorPython = ${JSON.stringify(readFileSync(path, "utf8"))};\n`);
  writeLicences("vendor/optional/python.txt", folders);
}

/** Each site gets only those of its own languages. */
function bundleStemmers() {
  return Object.entries(STEMMERS).flatMap(([code, name]) =>
    bundle("", `vendor/optional/stemmers/${code}.js`, {
      entryPoints: undefined,
      stdin: { contents: `export { stemmer } from "@orama/stemmers/${name}";`, resolveDir: "." },
      globalName: "VendorStemmer",
    }),
  );
}

bundleForEverySite();
copyFileSync(PREVIEW_FONT, "vendor/optional/preview.ttf");
bundlePython();
bundle("globals", "vendor/optional/globals.js");
