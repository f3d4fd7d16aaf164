// What a wallet must send to get its Counters, earnings, stakes and deposits out of StarGrid.

import { type Account, type Address, unwrapOption } from '@solana/kit';
import { findAccounts } from '../accounts';
import type { Trine } from '../client';
import type { PendingDraw } from '../draws/pending';
import type { ExitStep, ExitWait, GameExit } from '../exit/step';
import { NOBODY } from '../governance';
import { fetchNfts } from '../nfts';
import { counterMintAddress } from './addresses';
import { COUNTER, counterName } from './counters';
import { fetchPendingAttack } from './draws';
import { elementKey, ELEMENTS, elementSymbols } from './elements';
import { Element, type Stake } from './generated';
import { accounts } from './generated/catalog';
import { hexName } from './map';
import { fetchPlanetListings, fetchPlanetOffers } from './planet-market';
import { cancelPlanetOffer, claimPlanetProceeds, delistPlanet } from './planet-sales';
import { fetchPlayer, fetchPlayers, type Standing } from './players';
import { withdraw } from './production';
import * as rules from './rules';
import { logOut, reclaimCounter } from './session';
import { fetchStakes, mintCounter, unstakeByLevel, unstakeByTime } from './staking';
import { closeTrust, declineTrust, fetchRelations, type Relation, setTrust } from './trust';
import { fetchWorld, type World } from './world';

const game = 'stargrid';
const IN_COMBAT: ExitWait = { reason: 'A pending attack must end first.' };

async function mints(trine: Trine): Promise<Record<string, Address>> {
  const { config, books } = await fetchWorld(trine);
  const { waterMint, earthMint, blightMint, bdarkMint } = config.data.setup;
  const [water, earth] = [elementSymbols(Element.Water), elementSymbols(Element.Earth)];
  const all = {
    [water.bridged]: blightMint,
    [earth.bridged]: bdarkMint,
    // A studio can stop halfway through setting up.
    [water.produced]: books.minted.water > 0n ? waterMint : NOBODY,
    [earth.produced]: books.minted.earth > 0n ? earthMint : NOBODY,
    [water.lp]: books.waterStaking.lpMint,
    [earth.lp]: books.earthStaking.lpMint,
  };
  return Object.fromEntries(Object.entries(all).filter(([, mint]) => mint !== NOBODY));
}

/** The relations whose record's rent the wallet paid. */
async function paidRelations(trine: Trine, wallet: Address): Promise<Relation[]> {
  const records = await findAccounts(trine, accounts.trust, { rentPayer: wallet });
  const others = records.flatMap(({ data }) => [data.first, data.second]);
  if (others.length === 0) return [];
  return (await fetchRelations(trine, wallet)).filter(({ other }) => others.includes(other));
}

/** A role draw holds nothing up. An attack holds its two sides, and their trust records. */
async function draws(trine: Trine, wallet: Address): Promise<PendingDraw[]> {
  const open = (await paidRelations(trine, wallet)).filter(({ ended }) => !ended);
  const wallets = [wallet, ...open.map(({ other }) => other)];
  const attacks = await Promise.all(wallets.map((it) => fetchPendingAttack(trine, it)));
  return [...new Map(attacks.flatMap((it) => (it ? [[it.address, it]] : []))).values()];
}

async function counterSteps(trine: Trine, { world, player }: Standing): Promise<ExitStep[]> {
  const { wallet, counterMint, state } = player.data;
  const session = unwrapOption(state.session);
  const held = await findAccounts(trine, accounts.counter, { heldFor: wallet });
  return held.map(({ data }): ExitStep => {
    const id = `${game} counter ${data.mint}`;
    if (!session || data.mint !== counterMint) {
      const label = `Take ${counterName(data)} back`;
      const action: ExitStep['action'] = (signer) =>
        reclaimCounter(trine, { signer, counter: data.mint });
      return { id, game, label, action };
    }
    const timer = { reason: 'The Counter has acted recently.', until: session.readyAt };
    const wait = state.inCombat ? IN_COMBAT : timer;
    return {
      id,
      game,
      label: `Log ${counterName(data)} out`,
      wait: rules.mayAct(world.moment, state) ? undefined : wait,
      forfeit:
        state.plan.future.lastPeriod > world.period
          ? 'What is prepaid for later periods produces nothing. It goes on hold, where it can only be burned.'
          : undefined,
      action: (signer) => logOut(trine, { signer }),
    };
  });
}

function earningsSteps(trine: Trine, { world, player }: Standing): ExitStep[] {
  const { state } = player.data;
  const { user } = rules.economicInformation(world.moment, world.ledger, state, Element.Water, 0n);
  return ELEMENTS.flatMap((element): ExitStep[] => {
    const key = elementKey(element);
    if (user.withdrawable[key] + user.pending[key] === 0n) return [];
    const unripe = { reason: 'A period pays when it ends.', until: world.periodEndsAt };
    const wait = user.withdrawable[key] > 0n ? undefined : unripe;
    return [
      {
        id: `${game} ${key} ${wait ? world.period + 1 : world.period}`,
        game,
        label: `Withdraw ${elementSymbols(element).produced}`,
        wait: state.inCombat ? IN_COMBAT : wait,
        action: (signer) => withdraw(trine, { signer, element }),
      },
    ];
  });
}

async function stakeSteps(
  trine: Trine,
  { moment }: World,
  { address: stake, data: { state, serial } }: Account<Stake>,
): Promise<ExitStep[]> {
  const name = `${elementSymbols(state.element).produced} stake ${serial + 1}`;
  const steps: ExitStep[] = [];
  if (state.unminted > 0) {
    const index = rules.nextCounterIndex(state);
    steps.push({
      id: `${game} mint ${stake} ${index}`,
      game,
      label: `Mint Counter ${index + 1} of ${name}`,
      action: (signer) => mintCounter(trine, { signer, stake }),
    });
  }
  if (state.units === 0) return steps;

  const [created] = await fetchNfts(trine, COUNTER, [await counterMintAddress(trine, stake, 0)]);
  const byLevel =
    created && rules.levelFreesStake(state, created.data.state, moment.constants.pace);
  const reason = 'The stake is locked. Burning a Counter would return its part sooner.';
  steps.push({
    id: `${game} stake ${stake}`,
    game,
    label: `Take ${name} back`,
    wait: byLevel || moment.now >= state.unlocksAt ? undefined : { reason, until: state.unlocksAt },
    action: (signer) => (byLevel ? unstakeByLevel : unstakeByTime)(trine, { signer, stake }),
  });
  return steps;
}

async function trustSteps(trine: Trine, { world, player }: Standing): Promise<ExitStep[]> {
  const relations = await paidRelations(trine, player.data.wallet);
  const others = await fetchPlayers(
    trine,
    relations.map(({ other }) => other),
  );
  return relations.map(({ other, next, ended, mayDecline }, index): ExitStep => {
    const held = !ended && (player.data.state.inCombat || others[index]?.data.state.inCombat);
    if (next.given) {
      return {
        id: `${game} approval ${other}`,
        game,
        label: `End the approval of ${other}`,
        wait: held ? IN_COMBAT : undefined,
        action: (signer) => setTrust(trine, { signer, other, approved: false }),
      };
    }
    const counting = {
      reason: 'An approval counts until its period ends.',
      until: world.periodEndsAt,
    };
    const wait = ended || mayDecline ? undefined : counting;
    return {
      id: `${game} trust ${other}`,
      game,
      label: `Close the trust record with ${other}, and take back its rent`,
      wait: held ? IN_COMBAT : wait,
      action: (signer) => (ended ? closeTrust : declineTrust)(trine, { signer, other }),
    };
  });
}

/** A listing is ended too, or its sale would leave proceeds behind. */
async function planetSteps(trine: Trine, { world, player }: Standing): Promise<ExitStep[]> {
  if (world.books.planetMarket.mint === NOBODY) return [];
  const { wallet, proceeds } = player.data;
  const [listings, offers] = await Promise.all([
    fetchPlanetListings(trine, { owner: wallet }),
    fetchPlanetOffers(trine, { buyer: wallet }),
  ]);
  const step = (id: string, label: string, action: ExitStep['action']): ExitStep => ({
    id: `${game} ${id}`,
    game,
    label,
    action,
  });
  const claim = step(`proceeds ${proceeds}`, 'Claim what your planets sold for', (signer) =>
    claimPlanetProceeds(trine, { signer }),
  );
  return [
    ...listings.map(({ hex }) =>
      step(`listing ${hexName(hex)}`, `Take the planet at ${hexName(hex)} off sale`, (signer) =>
        delistPlanet(trine, { signer, hex }),
      ),
    ),
    ...offers.map(({ address: offer }) =>
      step(`offer ${offer}`, 'Cancel an offer for a planet', (signer) =>
        cancelPlanetOffer(trine, { signer, offer }),
      ),
    ),
    ...(proceeds > 0n ? [claim] : []),
  ];
}

async function steps(trine: Trine, wallet: Address): Promise<ExitStep[]> {
  const player = await fetchPlayer(trine, wallet);
  if (!player) return [];
  const [world, stakes] = await Promise.all([fetchWorld(trine), fetchStakes(trine, wallet)]);
  const standing = { world, player };
  const [counters, planets, trusts, ...staked] = await Promise.all([
    counterSteps(trine, standing),
    planetSteps(trine, standing),
    trustSteps(trine, standing),
    ...stakes.map((stake) => stakeSteps(trine, world, stake)),
  ]);
  return [...counters, ...earningsSteps(trine, standing), ...planets, ...staked.flat(), ...trusts];
}

export const stargridExit: GameExit = { mints, draws, steps };
