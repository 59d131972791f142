import js from "@eslint/js";
import globals from "globals";

const loader = {
  canvas: "readonly",
  get_js_object: "readonly",
  importObject: "readonly",
  js_object: "readonly",
  plugins: "readonly",
  register_plugins: "readonly",
  wasm_exports: "writable",
  wasm_memory: "writable",
};

export default [
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-shadow": "error", "no-var": "error", "prefer-const": "error" } },
  { languageOptions: { globals: { ...globals.browser, ...loader } } },
  { files: ["tests/**"], languageOptions: { globals: globals.node } },
];
