import { once } from "node:events";
import { type AddressInfo, connect, createServer, type Socket } from "node:net";

const BYTES_PER_MS = 1_600_000 / 8 / 1000;
const ROUND_TRIP_MS = 150;
const PACKET_BYTES = 1460;

/** One direction. Its connections take turns, a packet each. */
class Lane {
  #freeAt = 0;

  async carry(from: Socket, to: Socket, opensAt: number): Promise<void> {
    let delivered = Promise.resolve();
    for await (const bytes of from.iterator({ destroyOnReturn: false })) {
      for (let start = 0; start < bytes.length; start += PACKET_BYTES) {
        const packet: Buffer = bytes.subarray(start, start + PACKET_BYTES);
        await until(opensAt);
        const leavesAt = Math.max(this.#freeAt, performance.now());
        this.#freeAt = leavesAt + packet.length / BYTES_PER_MS;
        const arrivesAt = this.#freeAt + ROUND_TRIP_MS / 2;
        delivered = delivered.then(() => until(arrivesAt)).then(() => void to.write(packet));
        await until(leavesAt);
      }
    }
    await delivered;
    to.end();
  }
}

async function until(time: number): Promise<void> {
  if (time > performance.now()) await new Promise((due) => setTimeout(due, time - performance.now()));
}

/**
 * A port on loopback that leads to another at 1.6 Mbit/s, with a round trip of 150 ms. Unlike the
 * browser's own throttle, it charges for opening a connection, and the service worker cannot go round it.
 */
export async function startSlowLink(upstreamPort: number): Promise<{ port: number; close(): void }> {
  const [up, down, open] = [new Lane(), new Lane(), new Set<Socket>()];
  const server = createServer({ noDelay: true }, (browser) => {
    const upstream = connect({ port: upstreamPort, host: "127.0.0.1", noDelay: true });
    const drop = (): void => void [browser.destroy(), upstream.destroy()];
    for (const end of [browser, upstream]) open.add(end.on("error", drop));
    up.carry(browser, upstream, performance.now() + ROUND_TRIP_MS).catch(drop);
    down.carry(upstream, browser, 0).catch(drop);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    port: (server.address() as AddressInfo).port,
    close() {
      server.close();
      for (const socket of open) socket.destroy();
    },
  };
}
