// The contract's types are a dev dependency, and so are inlined: at run time the client needs openapi-fetch alone.
export default { entry: "src/index.ts", platform: "neutral", dts: true, deps: { onlyBundle: false } };
