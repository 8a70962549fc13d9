export default { entry: "src/bin.ts", platform: "node", fixedExtension: false, dts: false };
