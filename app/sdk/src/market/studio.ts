// Setting the market up, running it, and taking what it has earned.

import { type Address, getProgramDerivedAddress, type TransactionSigner } from '@solana/kit';
import { fetchRawAccounts } from '../accounts';
import { formatTokens } from '../amounts';
import { programOf, type Trine } from '../client';
import { configAddress, fetchConfig, UPGRADEABLE_LOADER_ADDRESS } from '../config';
import { deployedGames, type Token } from '../deployment';
import { type Game, GAME_TITLES } from '../games';
import { type InGame, NOBODY } from '../governance';
import { addressSeed } from '../seeds';
import { type Action, actionOf, type Signed } from '../send/action';
import { fetchMint, fetchToken, readTokenAccount, receivingAccount } from '../tokens';
import * as client from './generated';
import { hasMarket } from './kinds';
import { booksOwed } from './rules';
import {
  fetchStall,
  inMarket,
  marketConfigAddress,
  STALL_GAMES,
  stallAddress,
  stallVaultAddress,
  till,
} from './stalls';

/** Only the program's upgrade authority can, and it becomes the market's authority. */
export async function initializeMarket(trine: Trine, { signer }: Signed): Promise<Action> {
  const [programData] = await getProgramDerivedAddress({
    programAddress: UPGRADEABLE_LOADER_ADDRESS,
    seeds: [addressSeed(programOf(trine, 'market'))],
  });
  const instruction = client.getInitializeInstruction(
    { ...(await governing(trine, signer)), programData },
    inMarket(trine),
  );
  return actionOf(trine, signer, 'The market: set up', instruction);
}

/** Starts trading a game's NFTs: cards for MST, Counters for WATER, and dragons for GEM. */
export async function openStall(trine: Trine, { signer, game }: InGame): Promise<Action> {
  const config = await fetchConfig(trine, game);
  const { setup } = config.data;
  const currencyMint =
    'mstMint' in setup
      ? setup.mstMint
      : 'waterMint' in setup
        ? setup.waterMint
        : setup.currencyMint;
  const instruction = client.getOpenStallInstruction(
    {
      ...(await governing(trine, signer)),
      stall: await stallAddress(trine, game),
      vault: await stallVaultAddress(trine, game),
      gameConfig: config.address,
      currencyMint,
      tokenProgram: (await fetchMint(trine, currencyMint)).program,
      game: STALL_GAMES[game],
    },
    inMarket(trine),
  );
  return actionOf(trine, signer, `The market: open the stall of ${GAME_TITLES[game]}`, instruction);
}

async function governing(
  trine: Trine,
  authority: TransactionSigner,
): Promise<{ authority: TransactionSigner; config: Address }> {
  return { authority, config: await marketConfigAddress(trine) };
}

export async function setMarketPaused(
  trine: Trine,
  { signer, paused }: Signed & { readonly paused: boolean },
): Promise<Action> {
  const input = { ...(await governing(trine, signer)), paused };
  const instruction = client.getSetPausedInstruction(input, inMarket(trine));
  return actionOf(trine, signer, `The market: ${paused ? 'pause' : 'resume'}`, instruction);
}

/** The first step of handing the market over. Nominate `NOBODY` to take a nomination back. */
export async function nominateMarketAuthority(
  trine: Trine,
  { signer, nominee }: Signed & { readonly nominee: Address },
): Promise<Action> {
  const input = { ...(await governing(trine, signer)), nominee };
  const instruction = client.getNominateAuthorityInstruction(input, inMarket(trine));
  const whom = nominee === NOBODY ? 'nobody' : nominee;
  return actionOf(trine, signer, `The market: nominate ${whom} as the authority`, instruction);
}

export async function acceptMarketAuthority(trine: Trine, { signer }: Signed): Promise<Action> {
  const input = await governing(trine, signer);
  const instruction = client.getAcceptAuthorityInstruction(input, inMarket(trine));
  return actionOf(trine, signer, 'The market: accept the authority', instruction);
}

export interface StallBooks extends client.Books {
  readonly game: Game;
  /** The game's program, as the stall names it. */
  readonly program: Address;
  readonly token: Token;
  /** The sum of the books. */
  readonly owed: bigint;
  /** What the vault holds. A gift can make it more than is owed. */
  readonly balance: bigint;
}

/** The books of each open stall, beside its vault. */
export async function fetchStallBooks(
  trine: Trine,
  games: readonly Game[] = deployedGames(trine.deployment),
): Promise<StallBooks[]> {
  if (!hasMarket(trine.deployment)) return [];
  const stalls = await Promise.all(
    games.map(async (game) => {
      // One request sees one slot, so a trade cannot fall between the books and the vault.
      const addresses = [await stallAddress(trine, game), await stallVaultAddress(trine, game)];
      const [stall, vault] = await fetchRawAccounts(trine, addresses);
      if (stall?.programAddress !== programOf(trine, 'market')) return [];
      const { books, program, currencyMint } = client.getStallDecoder().decode(stall.data);
      const token = await fetchToken(trine, currencyMint);
      const balance = readTokenAccount(vault)?.amount ?? 0n;
      return [{ ...books, game, program, token, owed: booksOwed(books), balance }];
    }),
  );
  return stalls.flat();
}

/** Pays the wallet `to` out of a stall's fees, as the market's authority. */
export async function withdrawMarketFees(
  trine: Trine,
  order: InGame & { readonly to?: Address; readonly amount: bigint },
): Promise<Action> {
  const { signer, game, to = signer.address, amount } = order;
  const stall = await fetchStall(trine, game);
  const { address, opening } = await receivingAccount(trine, signer, to, stall.token);
  const instruction = client.getWithdrawFeesInstruction(
    { ...stall.accounts, ...till(stall, address), authority: signer, amount },
    inMarket(trine),
  );
  const label = `The market: withdraw ${formatTokens(amount, stall.token)} of fees`;
  return actionOf(trine, signer, label, ...opening, instruction);
}

/** Who may claim a stall's royalties: the game's recipient or, while it has none, its authority. */
export async function fetchRoyaltyRecipient(trine: Trine, game: Game): Promise<Address> {
  const { branding, governance } = (await fetchConfig(trine, game)).data;
  return branding.royaltyBps > 0 ? branding.royaltyRecipient : governance.authority;
}

/** Takes all of a stall's royalties, as their recipient. */
export async function claimRoyalties(trine: Trine, { signer, game }: InGame): Promise<Action> {
  const stall = await fetchStall(trine, game);
  const { address, opening } = await receivingAccount(trine, signer, signer.address, stall.token);
  const instruction = client.getClaimRoyaltiesInstruction(
    {
      ...stall.accounts,
      ...till(stall, address),
      recipient: signer,
      gameConfig: await configAddress(trine, game),
    },
    inMarket(trine),
  );
  const amount = formatTokens(stall.data.books.royalties, stall.token);
  const label = `The market: claim ${amount} of royalties`;
  return actionOf(trine, signer, label, ...opening, instruction);
}
