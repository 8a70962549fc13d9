// A published manifest names nothing private: neither the packages that are already bundled, which exist on no
// registry, nor the exports of source files, which are for the workspace's other packages.
exports.hooks = {
  /** @param {Record<string, unknown>} manifest */
  beforePacking({ devDependencies: _devDependencies, scripts: _scripts, ...manifest }) {
    const entries = Object.entries(manifest.exports ?? {}).filter(
      ([, file]) => !`${file}`.startsWith("./src/"),
    );
    return entries.length > 0 ? { ...manifest, exports: Object.fromEntries(entries) } : manifest;
  },
};
