/** The bindings that the build generates: fetches the WebAssembly and runs its `main`. */
export default function start(): Promise<unknown>;
