import js from "@eslint/js";
import { defineConfig } from "eslint/config";
import globals from "globals";
import typescript from "typescript-eslint";

export default defineConfig(
  { ignores: ["dist", "site"] },
  js.configs.recommended,
  { files: ["**/*.ts", "**/*.tsx"], extends: [typescript.configs.strict] },
  { files: ["**/*.js"], languageOptions: { globals: globals.node } },
  // These tests send functions to the browser.
  { files: ["tests/page/**/*.js"], languageOptions: { globals: globals.browser } },
  {
    rules: {
      eqeqeq: "error",
      // Players' text must stay text.
      "no-restricted-properties": [
        "error",
        ...["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({ property })),
      ],
    },
  },
);
