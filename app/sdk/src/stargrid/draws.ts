// StarGrid's two draws: a Counter's role, and an attack's blow.

import { type Account, type Address, unwrapOption } from '@solana/kit';
import { fetchMaybeAccount, findAccounts } from '../accounts';
import type { Trine } from '../client';
import { compareOutcomes, type GameDraws, type PendingDraw } from '../draws/pending';
import { NOBODY } from '../governance';
import { playerAddress } from './addresses';
import { counterName, fetchCounters } from './counters';
import {
  type Attack,
  type Counter,
  getExpireAttackInstruction,
  getExpireRoleInstruction,
  getSettleAttackInstruction,
  getSettleRoleInstruction,
  Role,
} from './generated';
import { accounts, ATTACK_DRAW, counterOffsets, ROLE_DRAW } from './generated/catalog';
import { proofOfOwnership } from './ownership';
import { fetchPlayer, fetchStanding } from './players';
import { rollAttack, rollRole } from './rules';
import { departure } from './session';
import { here } from './world';

/** A Counter's role draw, or `null` if none is pending. */
export function roleDraw(trine: Trine, { address, data }: Account<Counter>): PendingDraw | null {
  const draw = unwrapOption(data.draw);
  if (!draw) return null;
  return {
    game: 'stargrid',
    address,
    draw,
    label: `Give ${counterName(data)} its role`,
    settle: (_, round) =>
      Promise.resolve([getSettleRoleInstruction({ counter: address, round }, here(trine))]),
    expiry: {
      label: `Give ${counterName(data)} its worst role`,
      forfeit: 'The Counter will never be a raider, unless its draw allowed no other role.',
      async instructions(wallet) {
        const counterToken = await proofOfOwnership(trine, wallet.address, data);
        return [getExpireRoleInstruction({ wallet, counter: address, counterToken }, here(trine))];
      },
    },
  };
}

function attackDraw(trine: Trine, { address, data }: Account<Attack>): PendingDraw {
  const { attacker, target, draw } = data;
  return {
    game: 'stargrid',
    address,
    draw,
    label: 'Land the blow',
    async settle(_, round) {
      const leaving = await departure(trine, await fetchStanding(trine, target));
      const attackerPlayer = await playerAddress(trine, attacker);
      const input = { ...leaving, attack: address, attacker, attackerPlayer, target, round };
      return [getSettleAttackInstruction(input, here(trine))];
    },
    expiry: {
      label: 'Call the attack off',
      async instructions() {
        const attackerPlayer = await playerAddress(trine, attacker);
        const targetPlayer = await playerAddress(trine, target);
        const input = { attack: address, attacker, attackerPlayer, targetPlayer };
        return [getExpireAttackInstruction(input, here(trine))];
      },
    },
  };
}

/** The pending attack by or on a wallet's Counter, or `null`. */
export async function fetchPendingAttack(
  trine: Trine,
  wallet: Address,
): Promise<(PendingDraw & Pick<Attack, 'attacker' | 'target'>) | null> {
  const address = (await fetchPlayer(trine, wallet))?.data.attack ?? NOBODY;
  const attack =
    address === NOBODY ? null : await fetchMaybeAccount(trine, accounts.attack, address);
  return (
    attack && {
      ...attackDraw(trine, attack),
      attacker: attack.data.attacker,
      target: attack.data.target,
    }
  );
}

/** Every unsettled draw that concerns a wallet. */
export async function fetchWalletDraws(trine: Trine, wallet: Address): Promise<PendingDraw[]> {
  const [counters, attack] = await Promise.all([
    fetchCounters(trine, wallet),
    fetchPendingAttack(trine, wallet),
  ]);
  return [attack, ...counters.map((counter) => roleDraw(trine, counter))].filter(
    (it) => it !== null,
  );
}

export const stargridDraws: GameDraws<'stargrid'> = {
  async pending(trine) {
    const drawing = { offset: counterOffsets['state.role'], bytes: Uint8Array.of(Role.Drawing) };
    const [counters, attacks] = await Promise.all([
      findAccounts(trine, accounts.counter, {}, [drawing]),
      findAccounts(trine, accounts.attack),
    ]);
    return [
      ...attacks.map((attack) => attackDraw(trine, attack)),
      ...counters.flatMap((counter) => roleDraw(trine, counter) ?? []),
    ];
  },
  rechecks: {
    RoleDrawn: {
      purpose: ROLE_DRAW,
      facts: ({ role, odds }, seed) =>
        compareOutcomes(role, rollRole(odds, seed), (it) => ({ Role: Role[it] })),
    },
    AttackSettled: {
      purpose: ATTACK_DRAW,
      facts: ({ blow, strike }, seed) =>
        compareOutcomes(blow, rollAttack(strike, seed), (it) => ({
          Blow: it.critical ? 'critical' : 'ordinary',
          Damage: it.damageMilli / 1_000,
          'Health left': it.healthLeftMilli / 1_000,
        })),
    },
  },
};
