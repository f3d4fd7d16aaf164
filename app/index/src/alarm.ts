/** A sleep that can be cut short. A ring while nobody sleeps cuts the next sleep short. */
export class Alarm {
  #rung = false;
  #wake?: () => void;

  constructor(private readonly stop: AbortSignal) {
    stop.addEventListener('abort', () => this.ring(), { once: true });
  }

  ring(): void {
    this.#rung = true;
    this.#wake?.();
  }

  async sleep(ms: number): Promise<void> {
    if (!this.#rung && !this.stop.aborted) {
      let timer: NodeJS.Timeout | undefined;
      await new Promise<void>((resolve) => (timer = setTimeout((this.#wake = resolve), ms)));
      clearTimeout(timer);
    }
    this.#rung = false;
  }
}
