import { once } from 'node:events';
import { type AddressInfo, createServer } from 'node:net';

/** Holds a loopback port, or any free one for 0, until it is released. */
export async function reservePort(
  wanted: number,
): Promise<{ port: number; release: () => Promise<unknown> }> {
  const holder = createServer((socket) => socket.destroy()).listen(wanted, '127.0.0.1');
  await once(holder, 'listening').catch((cause: unknown) => {
    throw new Error(`Port ${wanted} cannot be used. Stop what holds it, or choose another.`, {
      cause,
    });
  });
  const { port } = holder.address() as AddressInfo;
  return { port, release: () => new Promise((done) => holder.close(done)) };
}

export function isPortFree(port: number): Promise<boolean> {
  return reservePort(port).then(
    ({ release }) => release().then(() => true),
    () => false,
  );
}
