import { appendFileSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { defineConfig, type Plugin } from "vite";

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

export default defineConfig({
  // Relative, so that the same build works in any folder of a file host.
  base: "./",
  plugins: [moreLicences],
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
