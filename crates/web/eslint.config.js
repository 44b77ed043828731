import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" } },
  {
    files: ["page/*.js"],
    ignores: ["page/worker.js"],
    languageOptions: { globals: globals.browser },
  },
  { files: ["page/worker.js"], languageOptions: { globals: globals.serviceworker } },
  // Some of a test's functions run in the page.
  { files: ["tests/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
