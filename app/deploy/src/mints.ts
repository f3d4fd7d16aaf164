import {
  AuthorityType,
  getInitializeMint2Instruction,
  getSetAuthorityInstruction,
} from '@solana-program/token';
import type { Address, ReadonlyUint8Array, TransactionSigner } from '@solana/kit';
import {
  type DeployedToken,
  fetchRawAccounts,
  formatTokens,
  mintTokens,
  prepare,
  readMint,
  TOKEN_PROGRAM_ADDRESS,
  type Trine,
} from '@trine/sdk';
import type { Problems } from './settings/problems';
import { DEFAULT_DECIMALS, type MintSettings } from './settings/schema';
import {
  exists,
  MINT_BYTES,
  seededAccount,
  type Sender,
  type Step,
  TOKEN_ACCOUNT_BYTES,
} from './step';

export interface PlannedMint {
  readonly token: DeployedToken;
  /** What the authority holds, or will once a test mint is made. */
  readonly supply?: bigint;
  readonly step?: (sender: Sender) => Step;
}

export interface MintPlanning {
  readonly rpc: Trine['rpc'];
  readonly authority: TransactionSigner;
  readonly mintAuthority: Address | undefined;
  readonly problems: Problems;
}

const MAX_DECIMALS = 9;
const EXTENSIONS_OFFSET = 166;
/** Token-2022's metadata and group extensions, the only ones that the programs accept. */
const HARMLESS_EXTENSIONS = [18, 19, 20, 21, 22, 23];
const EXTENSION_NAMES: Readonly<Record<number, string>> = {
  1: 'a transfer fee',
  3: 'a close authority',
  4: 'confidential transfers',
  6: 'a default account state',
  9: 'non-transferable tokens',
  10: 'interest',
  12: 'a permanent delegate',
  14: 'a transfer hook',
  16: 'a confidential transfer fee',
  24: 'confidential minting',
  25: 'scaled amounts',
  26: 'a pause switch',
};

export async function planMint(
  planning: MintPlanning,
  symbol: string,
  settings: MintSettings,
): Promise<PlannedMint | undefined> {
  if (!settings.address) return planTestMint(planning, symbol, settings);
  const { address } = settings;
  const refuse = (problem: string): undefined =>
    void planning.problems.add(`mints.${symbol}`, problem);
  const [account] = await fetchRawAccounts(planning, [address]);
  const mint = readMint(account);
  if (!account || !mint?.isInitialized)
    return refuse(`there is no mint at ${address} on this cluster`);
  if (mint.decimals > MAX_DECIMALS) {
    return refuse(
      `the mint has ${mint.decimals} decimals, and at most ${MAX_DECIMALS} can be used`,
    );
  }
  const harmful = extensionsOf(account.data).find((type) => !HARMLESS_EXTENSIONS.includes(type));
  if (harmful !== undefined) {
    const name = EXTENSION_NAMES[harmful] ?? `Token-2022 extension ${harmful}`;
    return refuse(`a mint with ${name} cannot be used`);
  }
  const { decimals } = mint;
  return { token: { address, symbol, decimals, program: account.programAddress, test: false } };
}

function extensionsOf(data: ReadonlyUint8Array): number[] {
  const bytes = Buffer.from(data);
  const types: number[] = [];
  for (let at = EXTENSIONS_OFFSET; at + 4 <= bytes.length; at += 4 + bytes.readUInt16LE(at + 2)) {
    const type = bytes.readUInt16LE(at);
    if (type !== 0) types.push(type);
  }
  return types;
}

async function planTestMint(
  planning: MintPlanning,
  symbol: string,
  settings: MintSettings,
): Promise<PlannedMint> {
  const { authority, mintAuthority, problems } = planning;
  const { decimals = DEFAULT_DECIMALS } = settings;
  const account = await seededAccount(authority, `mint:${symbol}`, TOKEN_PROGRAM_ADDRESS);
  const { address } = account;
  const token = { address, symbol, decimals, program: TOKEN_PROGRAM_ADDRESS, test: true };
  const supply = problems.check(`mints.${symbol}.supply`, () => settings.supply?.(decimals)) ?? 0n;
  const made = readMint((await fetchRawAccounts(planning, [address]))[0]);
  if (made && made.decimals !== decimals) {
    problems.add(`mints.${symbol}.decimals`, `an earlier run made this mint with ${made.decimals}`);
  }

  const step = ({ trine }: Sender): Step => {
    const label = `Create the test mint ${symbol}, with ${formatTokens(supply, token)}`;
    return {
      label,
      accountBytes: [MINT_BYTES, TOKEN_ACCOUNT_BYTES],
      isDone: () => exists(trine, address),
      async action() {
        const to = authority.address;
        const minting = await mintTokens(trine, { signer: authority, token, to, amount: supply });
        const instructions = [
          ...(await account.create(trine, MINT_BYTES)),
          getInitializeMint2Instruction({ mint: address, decimals, mintAuthority: to }),
          ...minting.instructions,
        ];
        if (mintAuthority) {
          instructions.push(
            getSetAuthorityInstruction({
              owned: address,
              owner: authority,
              authorityType: AuthorityType.MintTokens,
              newAuthority: mintAuthority,
            }),
          );
        }
        return prepare(trine, { label, payer: authority, instructions });
      },
    };
  };
  return { token, step, supply: made ? undefined : supply };
}
