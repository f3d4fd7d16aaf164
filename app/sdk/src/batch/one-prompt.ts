import {
  type Address,
  isTransactionModifyingSigner,
  type TransactionModifyingSigner,
  type TransactionSigner,
} from '@solana/kit';
import { courierOf } from '../send/courier';

type Sign = TransactionModifyingSigner['modifyAndSignTransactions'];

/** Stands in for a signer, and turns the signing requests of several sends into one. */
export class OnePrompt {
  readonly signer: TransactionSigner;
  private readonly standIns = new Map<Address, TransactionSigner>();
  /** Each asks for all that waits on one wallet or passkey. */
  private readonly prompts: (() => void)[] = [];
  private waiting = 0;
  private running = 0;

  constructor(signer: TransactionSigner) {
    this.signer = courierOf(signer)?.gathered(this) ?? this.standIn(signer);
  }

  standIn(wallet: TransactionSigner): TransactionSigner {
    // A key signs with no prompt, and a wallet that sends for itself cannot sign ahead.
    if (!isTransactionModifyingSigner(wallet)) return wallet;
    const { address } = wallet;
    const known = this.standIns.get(address);
    if (known) return known;
    const modifyAndSignTransactions: Sign = this.gather((requests: Parameters<Sign>[0][]) => {
      const all = Promise.resolve(requests.flat());
      const signed = all.then((it) => wallet.modifyAndSignTransactions(it));
      return requests.map(({ length }, index) => {
        const from = requests.slice(0, index).flat().length;
        return signed.then((it) => it.slice(from, from + length));
      });
    });
    const standIn = { address, modifyAndSignTransactions };
    this.standIns.set(address, standIn);
    return standIn;
  }

  /** Holds each request until every send waits or has ended. `ask` then answers them, in order. */
  gather<Request, Answer>(
    ask: (requests: Request[]) => Promise<Answer>[],
  ): (request: Request) => Promise<Answer> {
    const held: { request: Request; answer: (answer: Promise<Answer>) => void }[] = [];
    this.prompts.push(() => {
      const taken = held.splice(0);
      if (taken.length === 0) return;
      ask(taken.map(({ request }) => request)).forEach((it, index) => taken[index]?.answer(it));
    });
    return (request) =>
      new Promise((answer) => {
        held.push({ request, answer });
        this.waiting++;
        this.askIfAllWait();
      });
  }

  /** Runs the sends together. The signer is asked once each of them waits for it or has ended. */
  run<T>(sends: readonly (() => Promise<T>)[]): Promise<T[]> {
    this.running += sends.length;
    return Promise.all(
      sends.map((send) =>
        send().finally(() => {
          this.running--;
          this.askIfAllWait();
        }),
      ),
    );
  }

  private askIfAllWait(): void {
    if (this.waiting < this.running) return;
    this.waiting = 0;
    for (const prompt of this.prompts) prompt();
  }
}
