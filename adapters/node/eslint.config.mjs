import js from "@eslint/js";

export default [
  js.configs.recommended,
  {
    languageOptions: {
      globals: {
        GPUBufferUsage: "readonly", GPUMapMode: "readonly", URL: "readonly", console: "readonly",
      },
    },
    rules: { eqeqeq: "error", "max-len": ["error", 100], "prefer-const": "error" },
  },
];
