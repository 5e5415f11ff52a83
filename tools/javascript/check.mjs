// Checks the scripts that are named, but for those in unchecked.txt. It runs in the project's root.

import { readFileSync, statSync } from "node:fs";
import path from "node:path";
import { lint } from "./lint.mjs";
import { checkTypes } from "./types.mjs";

const unchecked = readFileSync(new URL("unchecked.txt", import.meta.url), "utf8").split(/\r?\n/);
const named = process.argv.slice(2).map((file) => path.relative(".", file).replaceAll(path.sep, "/"));
const missing = named.find((file) => !/\.m?js$/.test(file) || !statSync(file, { throwIfNoEntry: false })?.isFile());
if (missing !== undefined) {
  console.error(`${missing} is not a .js or .mjs file.`);
  process.exit(2);
}

const linted = named.filter((file) => !unchecked.includes(file));
const typed = linted.filter((file) => !file.startsWith("tests/"));
const faults = [await lint(linted), checkTypes(typed)].filter(Boolean);
console.log([...faults, `Scripts linted: ${linted.length}. Type-checked: ${typed.length}.`].join("\n"));
process.exitCode = faults.length ? 1 : 0;
