import {
  isTransactionModifyingSigner,
  type TransactionModifyingSigner,
  type TransactionSigner,
} from '@solana/kit';

type Sign = TransactionModifyingSigner['modifyAndSignTransactions'];
type Signed = Awaited<ReturnType<Sign>>;

interface Request {
  readonly transactions: Parameters<Sign>[0];
  readonly answer: (signed: Promise<Signed>) => void;
}

/** Stands in for a wallet, and turns the signing requests of several sends into one. */
export class OnePrompt {
  readonly signer: TransactionSigner;
  private requests: Request[] = [];
  private running = 0;

  constructor(private readonly wallet: TransactionSigner) {
    const modifyAndSignTransactions: Sign = (transactions) =>
      new Promise((answer) => {
        this.requests.push({ transactions, answer });
        this.askIfAllWait();
      });
    // A key signs with no prompt, and a wallet that sends for itself cannot sign ahead.
    this.signer = isTransactionModifyingSigner(wallet)
      ? { address: wallet.address, modifyAndSignTransactions }
      : wallet;
  }

  /** Runs the sends together. The wallet is asked once each of them waits for it or has ended. */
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
    const { requests, wallet } = this;
    if (requests.length === 0 || requests.length < this.running) return;
    if (!isTransactionModifyingSigner(wallet)) return;
    this.requests = [];
    const all = requests.flatMap(({ transactions }) => transactions);
    const signed = Promise.resolve(all).then((it) => wallet.modifyAndSignTransactions(it));
    let next = 0;
    for (const { transactions, answer } of requests) {
      const from = next;
      next += transactions.length;
      answer(signed.then((it) => it.slice(from, from + transactions.length)));
    }
  }
}
