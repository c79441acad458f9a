// Bundles Cocco's scripts and the packages that they need. The build hook runs this.
import { createHash } from "node:crypto";
import { copyFileSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { buildSync } from "esbuild";
import { gzipSync } from "fflate";
import { loadPyodide } from "pyodide";
import subsetFont from "subset-font";

const [BUNDLED, VENDOR, ENTRIES] = ["../bundled", "../assets/vendor", "../scripts/entries"];
const FONTS = {
  "headings.woff2": "fraunces/files/fraunces-latin-600-normal.woff2",
  "math.woff2": "stix-two-math/files/stix-two-math-latin-400-normal.woff2",
};
// With ASCII, these are the `unicode-range` that base.css gives the small font.
const COMMON_LETTERS = "ÀÈÉàáèéìíòóùú’…";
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
Some modules of that library are compiled to bytecode here; none is otherwise changed.
`;

/** Writes one minified classic script, and returns the folders of the packages in it. */
function bundle(outfile, options) {
  const { metafile } = buildSync({
    outfile: `${BUNDLED}/${outfile}`,
    bundle: true,
    minify: true,
    metafile: true,
    legalComments: "none",
    nodePaths: ["node_modules"],
    ...options,
  });
  const inputs = Object.keys(metafile.inputs);
  return inputs.flatMap((input) => input.match(/^.*node_modules\/(?:@[^/]+\/)?[^/]+/) ?? []);
}

/** The options for a script that hands a module's exports to `Cocco.load`. */
function exporting(module) {
  const contents = `import * as all from "${module}"; document.currentScript.exported = all;`;
  return { stdin: { contents, resolveDir: "." } };
}

/** Lists the packages' licences, since a published site redistributes them. */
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

/** Bundles each file of a folder of entries, with the options that its path gives. */
function bundleEntries(folder, into, optionsFor = (path) => ({ entryPoints: [path] })) {
  const names = readdirSync(`${ENTRIES}/${folder}`).filter((name) => name.endsWith(".js"));
  return names.flatMap((name) =>
    bundle(`${into}/${name}`, { ...optionsFor(`${ENTRIES}/${folder}/${name}`), charset: "utf8" }),
  );
}

/** Notes each source's digest, by which a build tells that the bundles are out of date. */
function noteSources() {
  const names = readdirSync("../scripts", { recursive: true }).filter((n) => n.endsWith(".js"));
  const digests = names.map((name) => {
    const hash = createHash("sha256").update(readFileSync(`../scripts/${name}`));
    return [name.replaceAll("\\", "/"), hash.digest("hex").slice(0, 32)];
  });
  writeFileSync(`${BUNDLED}/sources.json`, JSON.stringify(Object.fromEntries(digests)));
}

function copyFonts() {
  copyFileSync(PREVIEW_FONT, `${BUNDLED}/preview.ttf`);
  return Object.entries(FONTS).map(([name, file]) => {
    copyFileSync(`node_modules/@fontsource/${file}`, `${VENDOR}/${name}`);
    return `node_modules/@fontsource/${file.split("/")[0]}`;
  });
}

/** Writes the headings' font again, with only the letters that most headings need. */
async function writeSmallFont() {
  const ascii = String.fromCharCode(...Array(128).keys());
  const whole = readFileSync(`${VENDOR}/headings.woff2`);
  writeFileSync(`${VENDOR}/headings-small.woff2`, await subsetFont(whole, ascii + COMMON_LETTERS));
}

async function precompiledLibrary() {
  const pyodide = await loadPyodide();
  return pyodide.runPython(`${readFileSync("precompile.py")}\nprecompiled_library()`).toJs();
}

/** Bundles Pyodide as a string, which a page hands to the worker: that can load nothing itself. */
async function bundlePython() {
  writeFileSync("library.zip", await precompiledLibrary());
  const wasm = readFileSync("node_modules/pyodide/pyodide.asm.wasm");
  writeFileSync("pyodide.asm.wasm.gz", gzipSync(wasm, { level: 9, mtime: 0 }));
  const folders = bundle("python.js", {
    entryPoints: ["entries/python.js"],
    globalName: "VendorPyodide",
    inject: ["entries/shell.js"],
    define: { "globalThis.WorkerGlobalScope": "undefined", "import.meta.url": '""' },
    external: ["node:*", "ws"],
    loader: { ".gz": "base64", ".zip": "base64" },
    logLevel: "error",
  });
  rmSync("pyodide.asm.wasm.gz");
  rmSync("library.zip");
  const source = JSON.stringify(readFileSync(`${BUNDLED}/python.js`, "utf8"));
  writeFileSync(`${BUNDLED}/python.js`, `document.currentScript.exported = ${source};\n`);
  writeLicences(`${BUNDLED}/python.txt`, folders);
}

for (const folder of [BUNDLED, VENDOR]) {
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
}
writeLicences(`${VENDOR}/LICENSES.txt`, [
  ...bundleEntries(".", "scripts"),
  ...bundleEntries("late", "scripts/late", exporting),
  ...bundle("testing.js", { entryPoints: ["entries/testing.js"], globalName: "VendorTesting" }),
  ...Object.entries(STEMMERS).flatMap(([code, name]) =>
    bundle(`stemmers/${code}.js`, exporting(`@orama/stemmers/${name}`)),
  ),
  ...copyFonts(),
]);
await writeSmallFont();
bundleEntries("preview", "preview");
bundle("globals.js", { entryPoints: ["entries/globals.js"] });
await bundlePython();
noteSources();
