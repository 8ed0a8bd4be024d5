import js from "@eslint/js";

export default [
  js.configs.recommended,
  // The type check knows the browser's globals, and finds any name that is not defined.
  { rules: { "no-undef": "off", eqeqeq: "error", "prefer-const": "error", "max-len": ["error", 110] } },
];
