import { type ChildProcess, execFileSync, spawn } from "node:child_process";
import { randomInt } from "node:crypto";
import { once } from "node:events";
import { existsSync, mkdtempSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { machine, tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

const BINARY: string = process.env.RECESS_BINARY ?? join(import.meta.dirname, "../../target/debug/recess");

const POSTGRES_URL: string | undefined = process.env.RECESS_TEST_POSTGRES_URL;

const FAKETIME_LIBRARY = `/usr/lib/${machine()}-linux-gnu/faketime/libfaketimeMT.so.1`;
const DAY_SECONDS = 86_400;

function newPostgresDatabase(serverUrl: string): string {
  const name = `e2e_${randomInt(2 ** 40)}`;
  execFileSync("psql", [serverUrl, "--quiet", "--command", `CREATE DATABASE ${name}`]);
  return new URL(name, serverUrl).href;
}

/** The real binary, on a database of its own. */
export class Server {
  readonly #dataDir: string = mkdtempSync(join(tmpdir(), "recess-e2e-"));
  readonly #dataFlags: string[] = POSTGRES_URL
    ? ["--database-url", newPostgresDatabase(POSTGRES_URL)]
    : ["--data-dir", this.#dataDir];
  #process: ChildProcess | undefined;
  #flags: string[] = [];
  #environment: NodeJS.ProcessEnv = process.env;
  #secondsAhead = 0;
  port = 0;
  /** Through all its restarts. */
  log = "";

  get url(): string {
    return `http://127.0.0.1:${this.port}/`;
  }

  /** In the same block, and no server's. */
  get sparePort(): number {
    return this.port + 500;
  }

  /**
   * A restart needs its port back, so this picks one below the range that the system hands out,
   * from a block that no other worker uses.
   */
  async startOnFreePort(worker: number): Promise<void> {
    for (let triesLeft = 10; ; triesLeft--) {
      this.port = 20_000 + worker * 1000 + randomInt(500);
      try {
        return await this.start();
      } catch (error) {
        if (triesLeft === 0) throw error;
      }
    }
  }

  async start(flags: string[] = this.#flags): Promise<void> {
    this.#flags = flags;
    const child = spawn(BINARY, [...this.#placeFlags(), ...flags], { env: this.#environment });
    this.#process = child;
    child.stderr.on("data", (text: Buffer) => {
      this.log += text;
    });
    await new Promise((ready, fail) => {
      child.stdout.once("data", ready);
      child.once("error", fail);
      child.once("close", () => fail(new Error(`the server stopped: ${this.log}`)));
    });
  }

  /**
   * Restarts the server with a time of day that `skip` can move. It starts at the next noon in UTC, so
   * that no test runs into a second day.
   */
  async useFakeClock(): Promise<void> {
    if (!existsSync(FAKETIME_LIBRARY)) throw new Error("install libfaketime");
    this.skip(DAY_SECONDS - ((Math.floor(Date.now() / 1000) + DAY_SECONDS / 2) % DAY_SECONDS));
    this.#environment = {
      ...process.env,
      LD_PRELOAD: FAKETIME_LIBRARY,
      FAKETIME_TIMESTAMP_FILE: this.#clockFile(),
      FAKETIME_NO_CACHE: "1",
      FAKETIME_DONT_FAKE_MONOTONIC: "1",
    };
    await this.restart();
  }

  /** The server takes a jump of over 3 s for an outage, and so restarts round clocks and absences. */
  skip(seconds: number): void {
    this.#secondsAhead += seconds;
    // The server reads the file all the time, so it is replaced whole.
    writeFileSync(`${this.#clockFile()}.draft`, `+${this.#secondsAhead}\n`);
    renameSync(`${this.#clockFile()}.draft`, this.#clockFile());
  }

  /** Lets so many seconds pass at three times the true pace, in steps too small to be an outage. */
  async hurry(seconds: number): Promise<void> {
    for (let passed = 0; passed < seconds; passed += 1.5) {
      this.skip(1);
      await sleep(500);
    }
  }

  /** So that a test of every game covers a new one too. */
  async games(field: "id" | "name"): Promise<string[]> {
    const answer = await fetch(`${this.url}api/v1/games`);
    const { games } = (await answer.json()) as { games: Record<typeof field, string>[] };
    return games.map((game) => game[field]);
  }

  #clockFile(): string {
    return join(this.#dataDir, "fake-clock");
  }

  #placeFlags(): string[] {
    return ["--listen", `127.0.0.1:${this.port}`, "--lan-name=off", ...this.#dataFlags];
  }

  /** Runs `recess admin …` on this server's data, and returns what it prints. */
  admin(...words: string[]): string {
    return execFileSync(BINARY, ["admin", ...words, ...this.#placeFlags()], {
      encoding: "utf8",
      stdio: "pipe",
    });
  }

  /** By default with no warning and no chance to tidy up, as in a power cut. */
  async kill(signal: NodeJS.Signals = "SIGKILL"): Promise<void> {
    if (this.#process?.kill(signal)) await once(this.#process, "exit");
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
