/** What wasm-bindgen writes for this crate. The build maps the name to that file. */
declare module "bindings" {
  export default function start(options: { module_or_path: Promise<Response> }): Promise<unknown>;
}

/** The same, for src/worker.rs. */
declare module "worker-bindings" {
  export default function start(options: { module_or_path: Promise<ArrayBuffer> }): Promise<unknown>;
  export function work(job: string): string | undefined;
}
