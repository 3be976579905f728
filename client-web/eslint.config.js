import js from "@eslint/js";
import hooks from "eslint-plugin-react-hooks";
import globals from "globals";
import typescript from "typescript-eslint";

const asMarkup = "Users' text stays text: nothing is ever parsed as HTML.";
const secureOnly = "A page on plain HTTP does not have this.";

export default typescript.config(
  { ignores: ["generated", "test-results"] },
  js.configs.recommended,
  { files: ["**/*.js"], languageOptions: { globals: globals.node } },
  {
    files: ["tests/**/*.ts"],
    extends: [typescript.configs.recommended],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
    // The type checker does not read the tests, so nothing else finds a missing import before they run.
    rules: { "no-undef": "error" },
  },
  {
    files: ["src/**/*.{ts,tsx}", "tools/*.d.ts"],
    extends: [typescript.configs.strictTypeChecked, hooks.configs["recommended-latest"]],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      eqeqeq: "error",
      "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }],
      "@typescript-eslint/no-confusing-void-expression": "off",
      "@typescript-eslint/restrict-template-expressions": ["error", { allowNumber: true }],
      "@typescript-eslint/switch-exhaustiveness-check": "error",
      "no-restricted-syntax": [
        "error",
        { selector: "JSXAttribute[name.name='dangerouslySetInnerHTML']", message: asMarkup },
        { selector: "Identifier[name=/^(innerHTML|outerHTML|insertAdjacentHTML)$/]", message: asMarkup },
        {
          selector: "Identifier[name=/^(randomUUID|subtle|clipboard|locks|serviceWorker|wakeLock)$/]",
          message: secureOnly,
        },
      ],
    },
  },
);
