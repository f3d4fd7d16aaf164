import { type Account, type Address, unwrapOption } from '@solana/kit';
import { fetchAccounts, fetchMaybeAccount, findAccounts } from '../accounts';
import type { Trine } from '../client';
import { TrineError } from '../errors';
import { mintNftAccounts } from '../nfts';
import { type Action, actionOf, type Signed } from '../send/action';
import { driverMintAddress, playerAddress } from './addresses';
import { getCreateDriverInstruction, type Player, type Session } from './generated';
import { accounts } from './generated/catalog';
import { fetchWorld, here, type World } from './world';

/** A wallet's Driver, land, balances and prepayment, or `null` until it creates its Driver. */
export async function fetchPlayer(trine: Trine, wallet: Address): Promise<Account<Player> | null> {
  return fetchMaybeAccount(trine, accounts.player, await playerAddress(trine, wallet));
}

export async function fetchPlayers(
  trine: Trine,
  wallets: readonly Address[],
): Promise<(Account<Player> | null)[]> {
  const addresses = await Promise.all(wallets.map((wallet) => playerAddress(trine, wallet)));
  return fetchAccounts(trine, accounts.player, addresses);
}

export function fetchAllPlayers(trine: Trine): Promise<Account<Player>[]> {
  return findAccounts(trine, accounts.player);
}

/** The player whose Driver NFT is `mint`, or `null` for any other mint. */
export async function fetchDriver(trine: Trine, mint: Address): Promise<Account<Player> | null> {
  const [player] = await findAccounts(trine, accounts.player, { driverMint: mint });
  return player ?? null;
}

/** Mints the wallet's one Driver, which can never be transferred. */
export async function createDriver(trine: Trine, { signer }: Signed): Promise<Action> {
  const wallet = signer.address;
  if (await fetchPlayer(trine, wallet)) {
    throw new TrineError('input', 'This wallet already has its Driver.');
  }
  const driverMint = await driverMintAddress(trine, wallet);
  const instruction = getCreateDriverInstruction(
    {
      ...(await fetchWorld(trine)).accounts,
      ...(await mintNftAccounts(trine, 'stargrid', wallet, driverMint)),
      wallet: signer,
      player: await playerAddress(trine, wallet),
      driverMint,
    },
    here(trine),
  );
  return actionOf(trine, signer, 'Create a Driver', instruction);
}

export interface Standing {
  readonly world: World;
  readonly player: Account<Player>;
}

/** The world and one player in it. Throws for a wallet with no Driver. */
export async function fetchStanding(trine: Trine, wallet: Address): Promise<Standing> {
  const [world, player] = await Promise.all([fetchWorld(trine), fetchPlayer(trine, wallet)]);
  if (player) return { world, player };
  throw new TrineError(
    'not-found',
    `The wallet ${wallet} has no Driver. It must create one first.`,
  );
}

/** The logged-in Counter's place and timers. Throws if there is none. */
export function sessionOf(player: Account<Player>): Session {
  const session = unwrapOption(player.data.state.session);
  if (session) return session;
  throw new TrineError('not-found', `The wallet ${player.data.wallet} has no Counter on the map.`);
}
