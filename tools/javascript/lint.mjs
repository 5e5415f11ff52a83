// ESLint's recommended rules, and a few more.

import { readFileSync } from "node:fs";
import js from "@eslint/js";
import { ESLint } from "eslint";
import globals from "globals";

/**
 * A widget's scripts are joined into one, so what a file declares may be used only by the next.
 * @param {string} file
 */
const isJoined = (file) => file.startsWith("pawlab/widgets/static/") && !/^(import|export)\b/m.test(readFileSync(file, "utf8"));

/**
 * @param {string[]} files
 * @returns {Promise<string>} What is wrong, or nothing.
 */
export async function lint(files) {
  if (!files.length) return "";
  /** @type {import("eslint").Linter.Config[]} */
  const overrideConfig = [
    js.configs.recommended,
    // Where types are checked, TypeScript knows better which names exist.
    { rules: { eqeqeq: ["error", "smart"], "no-var": "error", "prefer-const": "error", "no-undef": "off" } },
    { files: ["tests/**"], languageOptions: { globals: { ...globals.browser, ...globals.node } }, rules: { "no-undef": "error" } },
  ];
  const joined = files.filter(isJoined);
  if (joined.length) {
    overrideConfig.push({ files: joined, languageOptions: { sourceType: "script" }, rules: { "no-unused-vars": ["error", { vars: "local" }] } });
  }
  const eslint = new ESLint({ overrideConfigFile: true, overrideConfig });
  return (await eslint.loadFormatter()).format(await eslint.lintFiles(files));
}
