// The site serves this as pyodide.mjs, so JupyterLite loads it inside the worker that runs a kernel.
import { loadPyodide } from "./pyodide-itself.mjs";

export { loadPyodide };

// The largest file is served packed, and unpacked here.
const plainFetch = self.fetch;
self.fetch = async (address, options) => {
  if (!String(address).endsWith("/pyodide.asm.wasm")) return plainFetch(address, options);
  const packed = await plainFetch(`${address}.packed`, options);
  const headers = { "Content-Type": "application/wasm" };
  return new Response(packed.body.pipeThrough(new DecompressionStream("gzip")), { headers });
};

const worker = await import(self.location.href); // the worker's own module, already loaded
const kernel = worker.PyodideComlinkKernel.prototype;
const { initFilesystem, initKernel, initGlobals, execute, commMsg } = kernel;
let mirror;

// The learner's files are mounted last, or each of the kernel's own imports would search them.
kernel.initFilesystem = async () => {};
kernel.initKernel = function (options) {
  return initKernel.call(this, { ...options, mountDrive: false });
};

kernel.initGlobals = async function (options) {
  await initGlobals.call(this, options);
  const course = this._pyodide.pyimport("parlor_teach.in_browser");
  if (options.mountDrive) await initFilesystem.call(this, options);
  else mirror = course.do_without_service_worker(lineToPage(options));
  course.settle_in(options.location);
};

kernel.execute = async function (request, parent) {
  await mirror?.fetch_changes();
  const reply = await execute.call(this, request, parent);
  await mirror?.store_changes();
  // JupyterLite ends Run All at any error, even in a cell that is tagged as meant to raise.
  return request.stop_on_error === false ? { payload: reply.payload, status: "ok" } : reply;
};

kernel.commMsg = async function (message, parent) {
  const reply = await commMsg.call(this, message, parent);
  await mirror?.store_changes();
  return reply;
};

// The page answers on the channel that its service worker would have used. JSON in, JSON out.
function lineToPage({ browsingContextId, kernelId }) {
  const channel = new BroadcastChannel("/sw-api.v1");
  const waiting = new Map();
  let asked = 0;
  channel.onmessage = ({ data }) => {
    if ("response" in data) waiting.get(data.requestId)?.(JSON.stringify(data.response));
  };
  return (pathname, request) => {
    const requestId = `${kernelId}-${performance.timeOrigin}-${asked++}`;
    channel.postMessage({ browsingContextId, requestId, pathname, data: JSON.parse(request) });
    return new Promise((resolve) => waiting.set(requestId, resolve)).finally(() =>
      waiting.delete(requestId),
    );
  };
}
