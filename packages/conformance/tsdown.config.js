// The contract is a development dependency, so it is inlined: nothing is read from disk at run time.
export default {
  entry: ["src/index.ts", "src/bin.ts"],
  platform: "node",
  fixedExtension: false,
  dts: true,
};
