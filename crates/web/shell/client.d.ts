/** The bindings that the build generates: fetches the WebAssembly and runs its `main`. */
export default function start(): Promise<unknown>;

/** The exports of the running program. */
export function initSync(): WebAssembly.ModuleImports & { __indirect_function_table: WebAssembly.Table };
