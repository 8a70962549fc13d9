// How every published package is built. Its dev dependencies are bundled, and its other dependencies are not.
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const PACKAGE_FOLDER = /^[^\0].*node_modules[\\/](@[^\\/]+[\\/])?[^\\/]+/;

/** For a package that names its licence, but ships no copy of it. */
function standardLicence({ name, author, license }) {
  const file = new URL(`tools/licences/${license}.txt`, import.meta.url);
  if (!existsSync(file)) throw new Error(`${name} has no licence file. Add tools/licences/${license}.txt.`);
  return `By ${author?.name ?? author ?? "its authors"}\n\n${readFileSync(file, "utf8").trim()}`;
}

/** @param {string} folder */
function licenceOf(folder) {
  const manifest = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  const files = readdirSync(folder).filter((file) => /^(licen[cs]e|notice|copying)/i.test(file));
  const text = files.map((file) => readFileSync(join(folder, file), "utf8").trim()).join("\n\n");
  return `${manifest.name} ${manifest.version} (${manifest.license})\n\n${text || standardLicence(manifest)}`;
}

const NOTICES_FILE = "THIRD-PARTY-NOTICES.txt";
const NOTICE_SEPARATOR = `\n\n${"-".repeat(80)}\n\n`;

/**
 * The notices that a bundled module needs. A module of one of our own builds brings that build's notices.
 * @param {string} path
 */
function noticesFor(path) {
  const folder = PACKAGE_FOLDER.exec(path)?.[0];
  if (folder) return [licenceOf(folder)];
  const inherited = join(path, "..", NOTICES_FILE);
  return existsSync(inherited) ? readFileSync(inherited, "utf8").trim().split(NOTICE_SEPARATOR) : [];
}

/** Writes the licences of the bundled code. The builds of one package share it, and so the file covers all of them. */
function noticeWriter() {
  const notices = new Set();
  return {
    name: "write-notices",
    writeBundle({ dir }, bundle) {
      const paths = Object.values(bundle).flatMap((file) => file.moduleIds ?? []);
      for (const notice of paths.flatMap(noticesFor)) notices.add(notice);
      if (notices.size > 0)
        writeFileSync(join(dir, NOTICES_FILE), `${[...notices].sort().join(NOTICE_SEPARATOR)}\n`);
    },
  };
}

/** The declarations for `require` have the same text, so a copy saves a second run of the compiler. */
const copyDeclarations = {
  name: "copy-declarations",
  generateBundle: {
    order: "post",
    handler(_options, bundle) {
      for (const { fileName, code } of Object.values(bundle)) {
        if (!fileName.endsWith(".d.ts") || fileName === "bin.d.ts") continue;
        const source = code.replace(/(from "\.\/[^"]+)\.js"/g, '$1.cjs"');
        this.emitFile({ type: "asset", fileName: fileName.replace(/ts$/, "cts"), source });
      }
    },
  },
};

// `shims` gives bundled CommonJS code, such as write-file-atomic, its `__filename`.
const shared = {
  platform: "node",
  fixedExtension: false,
  dts: false,
  deps: { onlyBundle: false },
  shims: true,
};

/** A package that is only a command: src/bin.ts, as an ES module. */
export const command = (options = {}) => ({
  ...shared,
  entry: "src/bin.ts",
  plugins: [noticeWriter()],
  ...options,
});

/** A package that can be imported: src/index.ts in both module formats, and src/bin.ts if it has a command. */
export function library({ copy = [], ...options } = {}) {
  const writeNotices = noticeWriter();
  const esModule = {
    ...shared,
    entry: ["src/index.ts", "src/bin.ts"].filter((file) => existsSync(file)),
    dts: true,
    plugins: [writeNotices, copyDeclarations],
    copy,
  };
  const commonJs = {
    ...shared,
    entry: "src/index.ts",
    format: "cjs",
    checks: { legacyCjs: false },
    plugins: [writeNotices],
    // Its CommonJS build has the default export one level deeper than the bundler expects.
    deps: { ...shared.deps, alwaysBundle: ["openapi-fetch"] },
    // Jest supports import() only under a flag.
    outputOptions: { dynamicImportInCjs: false },
  };
  return [esModule, commonJs].map((format) => ({ ...format, ...options }));
}
