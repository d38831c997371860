// Biome lints the code itself. This holds it to the browsers in package.json.
import compat from "eslint-plugin-compat";

export default [
  {
    ...compat.configs["flat/recommended"],
    files: ["src/stolik/browser/**/*.js"],
    settings: { lintAllEsApis: true },
    rules: {
      "compat/compat": "error",
      "no-restricted-syntax": [
        "error",
        {
          selector: ":matches(AwaitExpression, ForOfStatement[await=true]):not(:function *)",
          message: "WebKit fails when a module with a top-level await is imported twice at once.",
        },
        {
          // The plugin cannot tell an object's type, and so misses its methods.
          selector:
            "MemberExpression[property.name=/^(toSorted|toReversed|toSpliced|with|requestSubmit|checkVisibility|showPopover)$/]",
          message: "The oldest browsers lack this method.",
        },
      ],
    },
  },
];
