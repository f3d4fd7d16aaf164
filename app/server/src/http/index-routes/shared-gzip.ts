import { constants, deflateRawSync } from 'node:zlib';

/** Begins a gzip stream. One that is cut off, as these always are, needs no trailer. */
export const GZIP_HEADER = Buffer.from([0x1f, 0x8b, 8, 0, 0, 0, 0, 0, 0, 0xff]);

const HISTORY_BYTES = 8 * 1024;

/** A part of a gzip stream, which may refer back to `dictionary`, and can be read at once. */
export function deflated(bytes: Buffer, dictionary?: Buffer): Buffer {
  return deflateRawSync(bytes, { dictionary, finishFlush: constants.Z_SYNC_FLUSH });
}

/**
 * Compresses one sequence of events for readers who join it at different points. A compressor for
 * each would take 256 KiB of memory, and the same work a thousand times.
 */
export class SharedGzip {
  #history = Buffer.alloc(0);
  #position = 0;

  /** Where a reader who joins now begins. */
  get position(): number {
    return this.#position;
  }

  /** Adds an event, and gives its bytes for a reader by where that began. */
  add(event: Buffer): (joinedAt: number) => Buffer {
    const history = this.#history;
    const historyStart = this.#position - history.length;
    this.#history = Buffer.concat([history, event]).subarray(-HISTORY_BYTES);
    this.#position += event.length;
    let [brief, whole]: (Buffer | undefined)[] = [];
    return (joinedAt) =>
      joinedAt <= historyStart ? (brief ??= deflated(event, history)) : (whole ??= deflated(event));
  }
}
