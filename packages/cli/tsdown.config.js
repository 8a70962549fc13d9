export default {
  entry: { bin: "src/bin.ts", thread: "src/export/thread.ts" },
  platform: "node",
  fixedExtension: false,
  dts: false,
};
