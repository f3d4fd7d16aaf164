import { type Address, isSome } from '@solana/kit';
import { formatTokens } from '../amounts';
import type { Trine } from '../client';
import { NOBODY } from '../governance';
import * as stargrid from '../stargrid';
import { fetchToken } from '../tokens';
import type { Chore, Due, Reminder } from './due';

const game = 'stargrid';

export async function dueInStargrid(trine: Trine, wallet: Address): Promise<Due[]> {
  const player = (await stargrid.fetchPlayer(trine, wallet))?.data;
  if (!player) return [];
  const { plan, session, restsUntil, inCombat } = player.state;
  const [{ moment, period, books }, counters, { user }] = await Promise.all([
    stargrid.fetchWorld(trine),
    stargrid.fetchCounters(trine, wallet),
    stargrid.economicInformation(trine, wallet, plan.element),
  ]);
  const due: Due[] = [];
  const remind = (id: string, about: Reminder['about'], label: string): unknown =>
    due.push({ id: `${game}/${id}`, game, kind: 'reminder', about, label });

  for (const element of stargrid.ELEMENTS) {
    const earned = user.withdrawable[stargrid.elementKey(element)];
    if (earned === 0n) continue;
    const { produced } = stargrid.elementTokens(trine, element);
    due.push({
      id: `${game}/withdraw/${element}`,
      game,
      kind: 'claim',
      label: `Withdraw ${formatTokens(earned, produced)}`,
      action: (signer) => stargrid.withdraw(trine, { signer, element }),
    });
  }
  for (const { mint, data } of counters) {
    const name = stargrid.counterName(data);
    if (data.heldFor !== NOBODY && mint !== player.counterMint) {
      due.push({
        id: `${game}/reclaim/${mint}`,
        game,
        kind: 'claim',
        label: `Take back ${name}, which was defeated or evicted`,
        action: (signer) => stargrid.reclaimCounter(trine, { signer, counter: mint }),
      });
    }
    if (stargrid.rules.counterFigures(moment, data.state).points > 0)
      remind(`points/${mint}`, 'counter', `${name} has points to spend`);
  }

  const { mint: currency } = books.planetMarket;
  if (currency !== NOBODY) due.push(...(await planetClaims(trine, player, currency, moment.now)));

  if (inCombat) remind('combat', 'map', 'Your Counter is in a fight');
  if (isSome(session)) {
    if (user.endPeriod <= period)
      remind('prepay', 'prepayment', 'Nothing is prepaid for the next period');
  } else if (counters.length > 0 && restsUntil <= moment.now) {
    remind('login', 'map', 'No Counter of yours is on the map');
  }
  return due;
}

async function planetClaims(
  trine: Trine,
  { wallet, proceeds }: stargrid.Player,
  mint: Address,
  now: bigint,
): Promise<Chore[]> {
  const token = await fetchToken(trine, mint);
  const offers = await stargrid.fetchPlanetOffers(trine, { buyer: wallet });
  const expired = offers.filter(({ data }) => data.terms.expiresAt <= now);
  const claims = expired.map(({ address: offer, data }): Chore => ({
    id: `${game}/offer/${offer}`,
    game,
    kind: 'claim',
    label: `Take back ${formatTokens(data.terms.price, token)} from an expired offer for a planet`,
    action: (signer) => stargrid.cancelPlanetOffer(trine, { signer, offer }),
  }));
  if (proceeds === 0n) return claims;
  return claims.concat({
    id: `${game}/proceeds`,
    game,
    kind: 'claim',
    label: `Claim ${formatTokens(proceeds, token)} from planets sold`,
    action: (signer) => stargrid.claimPlanetProceeds(trine, { signer }),
  });
}
