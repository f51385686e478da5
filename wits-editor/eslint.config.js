import inspector from "../wits-inspector/eslint.config.js";

export default [...inspector, { languageOptions: { globals: { CodeMirror: "readonly" } } }];
