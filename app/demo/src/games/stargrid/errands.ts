// What StarGrid's bots do between their chores.

import { type Address, isSome, unwrapOption } from '@solana/kit';
import { NOBODY, rules, tokenBalance, type Trine } from '@trine/sdk';
import * as stargrid from '@trine/sdk/stargrid';
import type { Errand } from '../bot';
import { type Arrival, WEEK } from './newcomer';

export function errands(
  trine: Trine,
  { signer, element, hex }: Omit<Arrival, 'counters'>,
  bots: ReadonlySet<Address>,
): Errand[] {
  const wallet = signer.address;
  const { native, stable } = stargrid.elementTokens(trine, element);

  /** Keeps a Counter on the map and burning, and buys fuel first if need be. */
  const burn: Errand = async () => {
    const { world, player } = await stargrid.fetchStanding(trine, wallet);
    const { session, plan, restsUntil } = player.data.state;
    const waits = isSome(session)
      ? plan.future.lastPeriod > world.period + 1
      : restsUntil > world.moment.now;
    if (waits) return undefined;
    const prepayment = await stargrid.suggestBurn(trine, wallet, { element, periods: WEEK });
    if ((await tokenBalance(trine, wallet, native)) < prepayment.fuel.native * BigInt(WEEK)) {
      const amount = rules.baseUnits(5n, stable.decimals);
      const other = stargrid.otherElement(element);
      return stargrid.swap(trine, { signer, element: other, direction: 'buy', amount });
    }
    if (isSome(session)) return stargrid.prepay(trine, { signer, prepayment });
    const [counter] = await stargrid.fetchCounters(trine, wallet);
    return counter && stargrid.logIn(trine, { signer, counter: counter.mint, hex, prepayment });
  };

  const returnTrust: Errand = async () => {
    const relations = await stargrid.fetchRelations(trine, wallet);
    const uneven = relations.find(({ next }) => next.received !== next.given);
    return (
      uneven &&
      stargrid.setTrust(trine, { signer, other: uneven.other, approved: uneven.next.received })
    );
  };

  /** Raids a person who stands next to it, and otherwise replaces a person's mark there. */
  const defend: Errand = async () => {
    const { world, player } = await stargrid.fetchStanding(trine, wallet);
    const here = unwrapOption(player.data.state.session)?.hex;
    if (!here || !stargrid.rules.mayAct(world.moment, player.data.state)) return undefined;
    const cells = await stargrid.fetchArea(trine, stargrid.areaAround(here, 1));
    const near = cells.filter((cell) => stargrid.rules.distance(cell.hex, here) === 1n);
    const isPerson = (other: Address): boolean => other !== NOBODY && !bots.has(other);
    const counter = await stargrid.fetchCounter(trine, player.data.counterMint);
    const intruder = near.find(({ occupant }) => isPerson(occupant));
    if (intruder && counter.data.state.role === stargrid.Role.Raider)
      return stargrid.startAttack(trine, { signer, target: intruder.occupant });
    const taken = near.find(({ marker, occupant }) => isPerson(marker) && occupant === NOBODY);
    return taken && stargrid.markPlanet(trine, { signer, path: [taken.hex] });
  };

  return [burn, returnTrust, defend];
}
