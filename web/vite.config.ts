import { appendFileSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { AtRule as AtRuleNode, Plugin as PostcssPlugin } from "postcss";
import type { Plugin } from "vite";
import { defineConfig } from "vitest/config";

const LICENCES = "licenses.txt";
/** Vite lists neither what a stylesheet brings nor what a worker does. */
const UNLISTED = ["../src/gatitos/site/builder/font-licence.txt", "xz-decompress-licence.txt"];

const moreLicences: Plugin = {
  name: "more-licences",
  writeBundle({ dir = "" }) {
    for (const file of UNLISTED) {
      appendFileSync(join(dir, LICENCES), `\n${readFileSync(new URL(file, import.meta.url), "utf8")}`);
    }
  },
};

/** A later layer wins over an earlier one, whatever its selectors and whenever its file is fetched. */
const LAYERS = ["styles", "ui", "features"];

const layerByFolder: PostcssPlugin = {
  postcssPlugin: "layer-by-folder",
  OnceExit(root, { AtRule }) {
    let layer: AtRuleNode | undefined;
    for (const node of [...root.nodes]) {
      const name = LAYERS.find((folder) => node.source?.input.file?.includes(`/src/${folder}/`));
      if (!name) continue;
      if (layer?.params !== name) {
        layer = new AtRule({ name: "layer", params: name });
        node.before(layer);
      }
      layer.append(node);
    }
    root.prepend(new AtRule({ name: "layer", params: LAYERS.join(", ") }));
  },
};

export default defineConfig({
  // Relative, so that the same build works in any folder of a file host.
  base: "./",
  plugins: [moreLicences],
  css: { postcss: { plugins: [layerByFolder] } },
  test: { environment: "happy-dom" },
  worker: { format: "es" },
  build: {
    outDir: "../src/gatitos/static",
    emptyOutDir: true,
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    license: { fileName: LICENCES },
  },
  json: { stringify: true },
  server: {
    fs: { allow: [".."] },
    proxy: { "/api": { target: "http://127.0.0.1:8642", ws: true } },
  },
});
