// TypeScript's strict check of JSDoc types. The tsc command cannot follow our imports, and would
// also report on every script that a checked one imports.

import path from "node:path";
import { fileURLToPath } from "node:url";
import ts from "typescript";

const WIDGETS = "pawlab/widgets/static";
const SITE = "pawlab/teacher/site/static";
const here = (/** @type {string} */ name) => fileURLToPath(new URL(name, import.meta.url));

/** @type {ts.CompilerOptions} */
const OPTIONS = {
  allowJs: true,
  checkJs: true,
  strict: true,
  noEmit: true,
  target: ts.ScriptTarget.ES2023,
  module: ts.ModuleKind.ESNext,
  moduleResolution: ts.ModuleResolutionKind.Bundler,
  typeRoots: [here("node_modules/@types")],
};

/**
 * A site's pages map "site/" to their scripts' folder.
 * @param {string} name
 */
const inCheckout = (name) => name.replace(/^site\//, () => `${path.resolve(SITE)}/`);

/**
 * @param {string} folder
 * @param {string[]} files
 */
function faultsIn(folder, files) {
  const isForPages = folder.split("/").some((name) => ["static", "lab_extensions"].includes(name));
  const pageLibraries = isForPages ? ["dom", "dom.iterable", "dom.asynciterable"] : [];
  const lib = ["es2023", ...pageLibraries].map((name) => `lib.${name}.d.ts`);
  const options = { ...OPTIONS, lib, types: isForPages ? [] : ["node"] };
  const host = ts.createCompilerHost(options);
  // JupyterLab's types are installed beside this script, and not beside the extension.
  const isOurPackage = (/** @type {string} */ name, /** @type {string} */ from) => name.startsWith("@") && !from.includes("node_modules");
  host.resolveModuleNameLiterals = (names, from) =>
    names.map(({ text }) => ts.resolveModuleName(inCheckout(text), isOurPackage(text, from) ? here("types.mjs") : from, options, host));
  // A widget's scripts are joined into one, and so see each other's names.
  const neighbours = folder === WIDGETS ? [here("widgets.d.ts"), ...ts.sys.readDirectory(folder, [".js"])] : [];
  const program = ts.createProgram([...neighbours, ...files], options, host);
  return files.flatMap((file) => ts.getPreEmitDiagnostics(program, program.getSourceFile(file)));
}

/**
 * @param {string[]} files
 * @returns {string} What is wrong, or nothing.
 */
export function checkTypes(files) {
  const folders = [...new Set(files.map((file) => path.posix.dirname(file)))];
  const faults = folders.flatMap((folder) => faultsIn(folder, files.filter((file) => path.posix.dirname(file) === folder)));
  return ts.formatDiagnostics(faults, ts.createCompilerHost(OPTIONS));
}
