import type { Account, Address, Instruction } from '@solana/kit';
import { fetchMaybeAccount, findAccounts } from '../accounts';
import { formatTokens } from '../amounts';
import type { Trine } from '../client';
import { type Attempt, isRefusal, RefusalError, SendError, TrineError } from '../errors';
import { type Action, actionOf, type Signed } from '../send/action';
import { renewable } from '../send/renew';
import { once } from '../send/usage';
import { fetchMint } from '../tokens';
import { eggAddress, inZodiac, ledgerAddress, lotAddress, playerAddress } from './addresses';
import {
  Currency,
  getBidInstruction,
  getCloseLotInstruction,
  getOpenLotInstruction,
  getReleaseEggsInstruction,
  type Lot,
} from './generated';
import { accounts, refusals } from './generated/catalog';
import * as rules from './rules';
import {
  currencyToken,
  fetchState,
  gameAccounts,
  openPlayer,
  payingAccounts,
  type ZodiacState,
} from './state';

/** As many as fit in a transaction, with room to spare. */
const LOTS_AT_ONCE = 10;

export interface EggOutlook {
  /** All eggs released for auction so far. */
  readonly released: bigint;
  /** Released eggs that are on a lot or waiting for one. */
  readonly unsold: bigint;
  /** The eggs that `releaseEggs` would release now. */
  readonly due: bigint;
  /** How many base units MST's supply must grow by to release more. */
  readonly mstUntilRelease: bigint;
  /** The numbers of the lots that can be opened now. */
  readonly lotsToOpen: readonly bigint[];
}

export interface LotAction extends Signed {
  readonly number: bigint;
}

export interface Bid extends LotAction {
  /** In base units of MST. By default, the least that the lot takes now. */
  readonly amount?: bigint;
}

function nextLots({ config, ledger }: ZodiacState): bigint[] {
  const { eggs } = ledger.data.books;
  const length = Number(rules.lotsToOpen(eggs, config.data.settings.tuning));
  return Array.from({ length }, (_, index) => eggs.lotsOpened + BigInt(index + 1));
}

export async function fetchEggOutlook(trine: Trine): Promise<EggOutlook> {
  const state = await fetchState(trine);
  const { setup, settings } = state.config.data;
  const { eggs } = state.ledger.data.books;
  const { supply } = await fetchMint(trine, setup.mstMint);
  return {
    released: eggs.released,
    unsold: eggs.released - eggs.lotsOpened + BigInt(eggs.lotsRunning),
    due: rules.eggsDue(eggs, supply, settings.tuning, setup.terms),
    mstUntilRelease: rules.mstUntilRelease(eggs, supply, setup.terms),
    lotsToOpen: nextLots(state),
  };
}

/** The running lots, by number. */
export async function findLots(trine: Trine): Promise<Account<Lot>[]> {
  const lots = await findAccounts(trine, accounts.lot);
  return lots.sort((a, b) => Number(a.data.number - b.data.number));
}

export async function fetchLot(trine: Trine, number: bigint): Promise<Account<Lot>> {
  const lot = await fetchMaybeAccount(trine, accounts.lot, await lotAddress(trine, number));
  if (!lot) throw new TrineError('not-found', `Lot ${number} is not running.`);
  return lot;
}

/** The wallet whose bid leads, or `null` before the first. */
export function lotLeader({ bidding, leader }: Lot): Address | null {
  return bidding.topBid > 0n ? leader : null;
}

/** The least bid that a lot takes, in base units of MST. */
export function quoteBid({ config }: ZodiacState, lot: Lot): bigint {
  return rules.leastBid(lot.bidding, config.data.setup.terms);
}

/**
 * The bid names the leader that it beats, so it is refused if another gets in first. It is then
 * built and sent again while the same amount still leads. Otherwise the refusal says who does.
 */
export async function placeBid(trine: Trine, { signer, number, ...bid }: Bid): Promise<Action> {
  const [state, lot, { player, opening }] = await Promise.all([
    fetchState(trine),
    fetchLot(trine, number),
    openPlayer(trine, signer),
  ]);
  const config = state.config.data;
  const amount = bid.amount ?? quoteBid(state, lot.data);
  const till = await payingAccounts(trine, config, signer.address, Currency.Mst, amount);
  const mst = await currencyToken(trine, config, Currency.Mst);
  const input = {
    owner: signer,
    ...gameAccounts(state),
    player,
    lot: lot.address,
    ...till,
    amount,
  };

  async function against(leader: Address | null): Promise<Instruction> {
    const outbid = leader ? await playerAddress(trine, leader) : undefined;
    return renewable(getBidInstruction({ ...input, outbid }, inZodiac(trine)), async (error) => {
      // A server that returns no logs leaves the reason unknown.
      const unexplained = error instanceof SendError && error.logs.length === 0;
      if (!unexplained && !isRefusal(error, 'WrongPlayer', 'BidTooLow')) return undefined;
      const { data: current } = await fetchLot(trine, number);
      const [ahead, least] = [lotLeader(current), quoteBid(state, current)];
      if (ahead && amount < least) {
        const who = ahead === signer.address ? 'You lead' : `${ahead} leads`;
        const [top, next] = [current.bidding.topBid, least].map((it) => formatTokens(it, mst));
        throw bidTooLow(`${who} lot ${number} with ${top}. Bid at least ${next}.`, error);
      }
      const overtaken = ahead !== leader || isRefusal(error, 'WrongPlayer');
      return overtaken ? [await against(ahead)] : undefined;
    });
  }

  const label = `Bid ${formatTokens(amount, mst)} on lot ${number}`;
  return actionOf(trine, signer, label, ...opening, await against(lotLeader(lot.data)));
}

function bidTooLow(message: string, attempt: Attempt): RefusalError {
  const reason = 'BidTooLow';
  const code = Number(Object.entries(refusals).find(([, it]) => it?.reason === reason)?.[0]);
  return new RefusalError('zodiac', { code, reason, message }, attempt);
}

/** Gives an ended lot's egg to its winner, at `eggAddress(trine, winner, number)`. Anyone may. */
export async function closeLot(trine: Trine, { signer, number }: LotAction): Promise<Action> {
  const { address, data } = await fetchLot(trine, number);
  const instruction = getCloseLotInstruction(
    {
      settler: signer,
      ledger: await ledgerAddress(trine),
      lot: address,
      rentPayer: data.rentPayer,
      egg: await eggAddress(trine, data.leader, number),
    },
    inZodiac(trine),
  );
  return actionOf(trine, signer, `Close lot ${number}`, instruction);
}

/** Opens the next lots, up to 10. Anyone may, and gets each one's rent back when it closes. */
export async function openLots(trine: Trine, { signer }: Signed): Promise<Action> {
  const state = await fetchState(trine);
  const numbers = nextLots(state).slice(0, LOTS_AT_ONCE);
  // With none to open, the program gives the reason.
  if (numbers.length === 0) numbers.push(state.ledger.data.books.eggs.lotsOpened + 1n);
  const instructions = await Promise.all(
    numbers.map(async (number) =>
      once(
        getOpenLotInstruction(
          { payer: signer, ...gameAccounts(state), lot: await lotAddress(trine, number), number },
          inZodiac(trine),
        ),
        `open lot ${number}`,
      ),
    ),
  );
  const label = `Open ${numbers.length > 1 ? 'lots' : 'lot'} ${numbers.join(', ')}`;
  return actionOf(trine, signer, label, ...instructions);
}

/** Releases the eggs that MST's supply or the studio has made due. Anyone may. */
export async function releaseEggs(trine: Trine, { signer }: Signed): Promise<Action> {
  const state = await fetchState(trine);
  const { mstMint } = state.config.data.setup;
  const instruction = getReleaseEggsInstruction(
    { ...gameAccounts(state), mstMint },
    inZodiac(trine),
  );
  return actionOf(trine, signer, 'Release eggs', instruction);
}
