// The circuit's web worker. It answers each job with its finding, or with nothing if its wasm has failed.
import start, { work } from "worker-bindings";

// The build puts in the file's name. It is read as bytes, since not every host knows the type of wasm.
const bytes = fetch(new URL("worker.wasm", location.href)).then((response) => response.arrayBuffer());
const started = start({ module_or_path: bytes });
started.catch(() => {}); // each job tells of it

addEventListener("message", async ({ data }) => {
  postMessage(await started.then(() => work(data)).catch(() => undefined));
});
