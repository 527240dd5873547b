// Starts Python, and then hands it each question in turn. The first message names the files to load.
import { loadPyodide } from "pyodide";
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import { info } from "pyodide/pyodide-lock.json";

// `sizes` has the length of each file, since a server that compresses does not tell it.
async function download(sizes) {
  const total = Object.values(sizes).reduce((sum, size) => sum + size);
  let loaded = 0;
  const counting = () => new TransformStream({
    transform(chunk, output) {
      loaded += chunk.length;
      postMessage({ loading: loaded / total });
      output.enqueue(chunk);
    },
  });
  const one = async (name) => {
    try {
      const response = await fetch(name, { cache: "no-cache" }); // so that no file of an earlier build is mixed in
      if (!response.ok) throw new Error(`the server answered ${response.status}`);
      const content = await new Response(response.body.pipeThrough(counting())).arrayBuffer();
      if (content.byteLength !== sizes[name]) throw new Error("it is damaged, or the site has just been updated");
      return [name, content];
    } catch (error) {
      throw new Error(`${name} could not be loaded (${error.message})`);
    }
  };
  return Object.fromEntries(await Promise.all(Object.keys(sizes).map(one)));
}

// Pyodide would fetch its two files itself, with no progress. It would also wait for ever if the first did not compile.
function startPyodide(wasm, library) {
  return new Promise((resolve, reject) => {
    self.fetch = async (address) => new Response(String(address).endsWith(".wasm") ? wasm : library);
    WebAssembly.instantiateStreaming = (_, imports) => WebAssembly.instantiate(wasm, imports).catch(reject);
    loadPyodide({ createPyodideModule, indexURL: "./", lockFileContents: { info, packages: {} } }).then(resolve, reject);
  });
}

async function start(sizes) {
  if (!self.WebAssembly) throw new Error("this browser has no WebAssembly, or has it switched off");
  const { "pyodide.asm.wasm": wasm, "python_stdlib.zip": library, ...archives } = await download(sizes);
  const pyodide = await startPyodide(wasm, library);
  const extractDir = pyodide.pyimport("sysconfig").get_path("purelib");
  for (const archive of Object.values(archives)) pyodide.unpackArchive(archive, "zip", { extractDir });
  const { answer } = pyodide.pyimport("editor.answers");
  postMessage({ loading: null });
  return answer;
}

const progress = (done, total) => postMessage({ progress: done / total });
let started;

onmessage = async ({ data: { sizes, call, values, hasProgress } }) => {
  try {
    const answer = await (started ??= start(sizes));
    postMessage(JSON.parse(answer.callKwargs(call, JSON.stringify(values), hasProgress ? { progress } : {})));
  } catch (error) {
    postMessage({ failure: String(error.message).trim().split("\n").at(-1) }); // of a traceback, the last line
    console.error(error);
  }
};
