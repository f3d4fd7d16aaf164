import { createHash } from 'node:crypto';
import { getAllocateWithSeedInstruction, getTransferSolInstruction } from '@solana-program/system';
import {
  type Address,
  createAddressWithSeed,
  type Instruction,
  type TransactionSigner,
} from '@solana/kit';
import {
  type Action,
  fetchRawAccounts,
  type Game,
  NOBODY,
  prepare,
  programOf,
  TOKEN_PROGRAM_ADDRESS,
  type Trine,
} from '@trine/sdk';

/**
 * One transaction of the migration. Progress is read from the chain alone, so a run can be killed
 * anywhere. The transaction must fail if it is sent twice; wrap one that would not in `once`.
 */
export interface Step {
  readonly label: string;
  /** The size of each account that it creates, or an upper bound. */
  readonly accountBytes: readonly number[];
  /** What it costs beyond rent and the transaction's fee. */
  readonly extraLamports?: bigint;
  isDone(): Promise<boolean>;
  action(): Promise<Action>;
}

export interface Sender {
  readonly trine: Trine;
  readonly authority: TransactionSigner;
}

export const MINT_BYTES = 82;
export const TOKEN_ACCOUNT_BYTES = 165;
/** Metaplex's metadata and master edition at their largest, and its fee. */
export const METADATA_BYTES = 679;
export const EDITION_BYTES = 282;
export const METAPLEX_FEE_LAMPORTS = 10_000_000n;

/** Whether an account has been created at `address`. Lamports alone, which anyone can send, do not count. */
export async function exists(trine: Pick<Trine, 'rpc'>, address: Address): Promise<boolean> {
  const [account] = await fetchRawAccounts(trine, [address]);
  return !!account && account.programAddress !== NOBODY;
}

/** An account whose address follows from the authority and a name, so no key has to be kept. */
export interface SeededAccount {
  readonly address: Address;
  /** Instructions that create it, also if someone has sent lamports to the address. */
  create(trine: Trine, bytes: number): Promise<Instruction[]>;
}

export async function seededAccount(
  authority: TransactionSigner,
  name: string,
  owner: Address,
): Promise<SeededAccount> {
  const seed = createHash('sha256').update(`trine:${name}`).digest('hex').slice(0, 32);
  const base = authority.address;
  const address = await createAddressWithSeed({ baseAddress: base, seed, programAddress: owner });
  return {
    address,
    create: async (trine, space) => [
      getTransferSolInstruction({
        source: authority,
        destination: address,
        amount: await trine.rpc.getMinimumBalanceForRentExemption(BigInt(space)).send(),
      }),
      getAllocateWithSeedInstruction({
        newAccount: address,
        baseAccount: authority,
        base,
        seed,
        space,
        programAddress: owner,
      }),
    ],
  };
}

/** Makes a step that could run twice, such as a transfer, create an empty marker account too. */
export async function once(
  { trine, authority }: Sender,
  game: Game,
  name: string,
  step: Omit<Step, 'isDone'>,
): Promise<Step> {
  const key = `${programOf(trine, game)}:${name}`;
  const marker = await seededAccount(authority, key, TOKEN_PROGRAM_ADDRESS);
  return {
    ...step,
    accountBytes: [...step.accountBytes, 0],
    isDone: () => exists(trine, marker.address),
    async action() {
      const instructions = [
        ...(await marker.create(trine, 0)),
        ...(await step.action()).instructions,
      ];
      return prepare(trine, { label: step.label, payer: authority, instructions });
    },
  };
}
