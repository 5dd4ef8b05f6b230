import { type ChildProcess, spawn } from "node:child_process";
import { randomInt } from "node:crypto";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

const BINARY: string = process.env.RECESS_BINARY ?? join(import.meta.dirname, "../../target/debug/recess");

/** The real binary, on a data folder of its own. */
export class Server {
  readonly #dataDir: string = mkdtempSync(join(tmpdir(), "recess-e2e-"));
  #process: ChildProcess | undefined;
  #flags: string[] = [];
  port = 0;

  get url(): string {
    return `http://127.0.0.1:${this.port}/`;
  }

  /**
   * A restart needs its port back, so this picks one below the range that the system hands out,
   * from a block that no other worker uses.
   */
  async startOnFreePort(worker: number): Promise<void> {
    for (let triesLeft = 10; ; triesLeft--) {
      this.port = 20_000 + worker * 1000 + randomInt(1000);
      try {
        return await this.start();
      } catch (error) {
        if (triesLeft === 0) throw error;
      }
    }
  }

  async start(flags: string[] = this.#flags): Promise<void> {
    this.#flags = flags;
    const child = spawn(BINARY, [
      "--listen",
      `127.0.0.1:${this.port}`,
      "--data-dir",
      this.#dataDir,
      ...flags,
    ]);
    this.#process = child;
    let log = "";
    child.stderr.on("data", (text: Buffer) => {
      log += text;
    });
    await new Promise((ready, fail) => {
      child.stdout.once("data", ready);
      child.once("error", fail);
      child.once("close", () => fail(new Error(`the server stopped: ${log}`)));
    });
  }

  /** No warning and no chance to tidy up, as in a power cut. */
  async kill(): Promise<void> {
    if (this.#process?.kill("SIGKILL")) await once(this.#process, "exit");
    this.#process = undefined;
  }

  async restart(flags?: string[]): Promise<void> {
    await this.kill();
    await this.start(flags);
  }

  async remove(): Promise<void> {
    await this.kill();
    rmSync(this.#dataDir, { recursive: true, force: true });
  }
}
