/** Downloads the runtime that `gatitos.site.builder` wrote, and starts Python on it. */

import { XzReadableStream } from "xz-decompress";

interface Index {
  sizes: Record<string, number>;
  /** The name and size of each file in `python.bin`, in order. */
  python: [string, number][];
  lock: unknown;
}

interface FileSystem {
  mkdirTree(path: string): void;
  writeFile(path: string, data: Uint8Array): void;
}

export interface Python {
  pyimport<Module>(name: string): Module;
}

const LIBRARY = "stdlib.zip";
const DOWNLOAD_SHARE = 0.9;

async function download(url: string): Promise<Response> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url}: ${response.status}`);
  return response;
}

async function unpacked(url: string, arrived: (bytes: number) => void): Promise<ArrayBuffer> {
  const counter = new TransformStream({
    transform(chunk, output) {
      arrived(chunk.length);
      output.enqueue(chunk);
    },
  });
  const { body } = await download(url);
  if (!body) throw new Error(`${url} is empty`);
  return new Response(new XzReadableStream(body.pipeThrough(counter))).arrayBuffer();
}

function split(bundle: ArrayBuffer, index: Index): Map<string, Uint8Array<ArrayBuffer>> {
  let end = 0;
  return new Map(
    index.python.map(([name, size]) => {
      end += size;
      return [name, new Uint8Array(bundle, end - size, size)];
    }),
  );
}

/**
 * Pyodide fetches its two large files itself, and waits for ever if one fails. So it is handed them from
 * memory, and a failure to instantiate, which it only logs, is caught on its way.
 */
async function handingOver<T>(files: Record<string, Response>, start: () => Promise<T>): Promise<T> {
  const { fetch } = self;
  const { instantiateStreaming } = WebAssembly;
  try {
    return await new Promise((resolve, reject) => {
      self.fetch = async (url) => files[String(url)] ?? fetch(url);
      WebAssembly.instantiateStreaming = (...given) => {
        const instance = instantiateStreaming(...given);
        instance.catch(reject);
        return instance;
      };
      start().then(resolve, reject);
    });
  } finally {
    self.fetch = fetch;
    WebAssembly.instantiateStreaming = instantiateStreaming;
  }
}

export async function startPython(
  runtime: string,
  touchPoints: number,
  progress: (share: number) => void,
): Promise<Python> {
  // Pyodide keeps iOS from wasm-gc, on which it crashes. It tells an iPad from a Mac by this, which workers lack.
  Object.defineProperty(navigator, "maxTouchPoints", { value: touchPoints });
  const folder = runtime.replace(/\/?$/, "/");
  let total = Infinity;
  let received = 0;
  function arrived(bytes: number) {
    received += bytes;
    progress(DOWNLOAD_SHARE * Math.min(1, received / total));
  }
  async function readIndex(): Promise<Index> {
    const index: Index = await (await download(`${folder}index.json`)).json();
    total = Object.values(index.sizes).reduce((sum, size) => sum + size);
    return index;
  }
  const [index, wasm, bundle, { loadPyodide }, { default: createPyodideModule }] = await Promise.all([
    readIndex(),
    unpacked(`${folder}wasm.bin`, arrived),
    unpacked(`${folder}python.bin`, arrived),
    import(/* @vite-ignore */ `${folder}pyodide.js`),
    import(/* @vite-ignore */ `${folder}pyodide.asm.js`),
  ]);
  const files = split(bundle, index);
  const handed = {
    [`${folder}pyodide.asm.wasm`]: new Response(wasm, { headers: { "Content-Type": "application/wasm" } }),
    [`${folder}python_stdlib.zip`]: new Response(files.get(LIBRARY)),
  };
  files.delete(LIBRARY);
  async function fsInit(system: FileSystem, { sitePackages }: { sitePackages: string }) {
    for (const [name, data] of files) {
      const path = `${sitePackages}/${name}`;
      system.mkdirTree(path.slice(0, path.lastIndexOf("/")));
      system.writeFile(path, data);
    }
  }
  const places = { indexURL: folder, packageBaseUrl: folder, lockFileContents: index.lock };
  return handingOver(handed, () => loadPyodide({ ...places, createPyodideModule, fsInit }));
}
