// A card's stay in a field: joining, shielding, challenging and leaving.

import type { Address } from '@solana/kit';
import { fetchAccountHeads, fetchRawAccounts } from '../accounts';
import type { Trine } from '../client';
import { InputError, TrineError } from '../errors';
import { type Nft, nftToken } from '../nfts';
import { type Action, actionOf } from '../send/action';
import { coveringRent } from '../send/rent';
import { readTokenAccount, tokenAccount } from '../tokens';
import { challengeAddress, fieldAddress, inZodiac, playerAddress } from './addresses';
import { cardName, findCards } from './cards';
import { type CardAction, depositAccounts, readCard, releaseAccounts } from './custody';
import {
  type Card,
  Currency,
  FieldKind,
  type FieldState,
  getApplyBoostsInstruction,
  getFieldDecoder,
  getFieldSize,
  getFinishLeavingInstruction,
  getJoinFieldInstruction,
  getLeaveFieldInstruction,
  getMakeChallengeInstruction,
  getShieldInstruction,
  Prop,
  type Seating,
} from './generated';
import * as rules from './rules';
import { type UsingProp, withProp } from './shop';
import { fetchState, gameAccounts, openPlayer, payingAccounts, type ZodiacState } from './state';

export const FIELDS: readonly FieldKind[] = Object.values(FieldKind).filter(
  (kind) => typeof kind === 'number',
);

export interface Joining extends CardAction {
  /** By default, the field of the card's band. */
  readonly field?: FieldKind;
}

/** An exit, or drinks and upgrades, that no earlier fight holds up any longer. */
export interface RipeChange {
  readonly mint: Address;
  readonly owner: Address;
  readonly change: 'exit' | 'boosts';
}

/** The five fields' counts, in the order of `FieldKind`, without their tables of seats. */
export async function fetchFields(trine: Trine): Promise<FieldState[]> {
  const addresses = await Promise.all(FIELDS.map((kind) => fieldAddress(trine, kind)));
  const headers = await fetchAccountHeads(trine, 'zodiac', addresses, getFieldSize());
  return headers.map((header) => {
    if (!header) {
      throw new TrineError('not-found', "Zodiac's fields are not set up. Finish the migration.");
    }
    return getFieldDecoder().decode(header).state;
  });
}

/** The fields that take an attack: its band's first, if it has one, and then the Willful. */
export function fieldsFor(attackMilli: bigint): FieldKind[] {
  return FIELDS.filter((kind) => rules.fieldTakes(kind, attackMilli));
}

/** A card's seat, or `null` if it is in no field. */
export function seatingOf({ state: { place } }: Card): Seating | null {
  return place.__kind === 'Field' ? place.seating : null;
}

/** A challenge's fee in base units of MST. Throws the reason that the card cannot make one. */
export function quoteChallenge({ config, now }: ZodiacState, card: Card): bigint {
  const { terms } = config.data.setup;
  rules.checkChallenge(card.state, terms.formula, now);
  return rules.challengeFee(terms);
}

function seatOf(trine: Trine, { data }: Nft<Card>): Promise<Address> {
  return fieldAddress(trine, rules.seatField(data.state));
}

function nameOf({ data }: Nft<Card>): string {
  return cardName(data.state.stats);
}

/** The field holds the card's NFT until it leaves. */
export async function joinField(trine: Trine, { signer, mint, field }: Joining): Promise<Action> {
  const [state, card] = await readCard(trine, mint);
  const kind = field ?? fieldsFor(card.data.state.stats.attackMilli)[0] ?? FieldKind.Willful;
  rules.checkJoin(card.data.state, kind, state.now);
  const { player, opening } = await openPlayer(trine, signer);
  const instruction = getJoinFieldInstruction(
    {
      owner: signer,
      config: state.config.address,
      player,
      field: await fieldAddress(trine, kind),
      ...(await depositAccounts(trine, card, signer.address)),
    },
    inZodiac(trine),
  );
  const label = `Seat the ${nameOf(card)} in the ${FieldKind[kind]} field`;
  return actionOf(trine, signer, label, ...opening, instruction);
}

/** Uses a war-free card, and buys one if the player has none. */
export async function shieldCard(trine: Trine, shielding: CardAction & UsingProp): Promise<Action> {
  const { signer, mint } = shielding;
  const [state, card] = await readCard(trine, mint);
  rules.checkShield(card.data.state, state.config.data.setup.terms.formula);
  const instruction = getShieldInstruction(
    {
      owner: signer,
      config: state.config.address,
      player: await playerAddress(trine, signer.address),
      card: card.address,
      field: await seatOf(trine, card),
    },
    inZodiac(trine),
  );
  const use = { label: `Shield the ${nameOf(card)}`, instruction };
  return withProp(trine, shielding, Prop.WarFreeCard, use, state);
}

/** Commits a card to a fight with an opponent that a later round draws. */
export async function makeChallenge(trine: Trine, { signer, mint }: CardAction): Promise<Action> {
  const [state, card] = await readCard(trine, mint);
  const fee = quoteChallenge(state, card.data);
  const instruction = getMakeChallengeInstruction(
    {
      owner: signer,
      ...gameAccounts(state),
      provider: state.config.data.shared.provider,
      card: card.address,
      field: await seatOf(trine, card),
      challenge: await challengeAddress(trine, mint),
      ...(await payingAccounts(trine, state.config.data, signer.address, Currency.Mst, fee)),
    },
    inZodiac(trine),
  );
  return actionOf(trine, signer, `Challenge with the ${nameOf(card)}`, instruction);
}

/** Returns the card at once from an idle field, and otherwise after the fights already made. */
export async function leaveField(trine: Trine, { signer, mint }: CardAction): Promise<Action> {
  const [state, card] = await readCard(trine, mint);
  rules.checkLeave(card.data.state, state.config.data.setup.terms.formula, state.now);
  const field = await seatOf(trine, card);
  const { custody, opening } = await releaseAccounts(trine, card, signer.address, signer);
  const instruction = getLeaveFieldInstruction(
    { caller: signer, owner: signer.address, ...gameAccounts(state), field, ...custody },
    inZodiac(trine),
  );
  return actionOf(
    trine,
    signer,
    `Take the ${nameOf(card)} out of its field`,
    ...opening,
    instruction,
  );
}

/** Returns a leaving card to its owner. Anyone may. */
export async function finishLeaving(trine: Trine, { signer, mint }: CardAction): Promise<Action> {
  const [state, card] = await readCard(trine, mint);
  const { owner } = card.data;
  const field = await seatOf(trine, card);
  const { custody, opening } = await releaseAccounts(trine, card, owner, signer);
  if (
    signer.address !== owner &&
    custody.nftToken !== (await tokenAccount(owner, nftToken(mint)))
  ) {
    throw new InputError(
      "Only its owner can take this card out, because the owner's usual token account for it belongs to someone else.",
    );
  }
  const instruction = getFinishLeavingInstruction(
    { caller: signer, owner, ...gameAccounts(state), field, ...custody },
    inZodiac(trine),
  );
  const label = `Return the ${nameOf(card)} to its wallet`;
  return actionOf(trine, signer, label, ...opening, coveringRent(trine, signer, instruction));
}

/** Applies a seated card's waiting drink and upgrades, so that they count for mining. Anyone may. */
export async function applyBoosts(trine: Trine, { signer, mint }: CardAction): Promise<Action> {
  const [state, card] = await readCard(trine, mint);
  const instruction = getApplyBoostsInstruction(
    { ...gameAccounts(state), card: card.address, field: await seatOf(trine, card) },
    inZodiac(trine),
  );
  return actionOf(trine, signer, `Apply the ${nameOf(card)}'s boosts`, instruction);
}

/** Which of `finishLeaving` and `applyBoosts` would go through for a card now, if either. */
export function ripeChangeOf(
  { config, ledger, now }: ZodiacState,
  fields: readonly FieldState[],
  card: Card,
): RipeChange['change'] | null {
  const field = fields.find(({ kind }) => kind === seatingOf(card)?.field);
  if (!field) return null;
  const facts = [card.state, field, ledger.data.books.mine, config.data.setup.terms, now] as const;
  if (rules.canFinishLeaving(...facts)) return 'exit';
  return rules.canApplyBoosts(...facts) ? 'boosts' : null;
}

/** Those that anyone can send. An exit that only its owner can finish is left out. */
export async function findRipeChanges(trine: Trine): Promise<RipeChange[]> {
  const cards = await findCards(trine, { place: 'field', waiting: true });
  if (cards.length === 0) return [];
  const [state, fields] = await Promise.all([fetchState(trine), fetchFields(trine)]);
  const ripe = cards.flatMap(({ mint, data }) => {
    const change = ripeChangeOf(state, fields, data);
    return change ? [{ mint, owner: data.owner, change }] : [];
  });
  const usual = await Promise.all(
    ripe.map(({ owner, mint }) => tokenAccount(owner, nftToken(mint))),
  );
  const held = (await fetchRawAccounts(trine, usual)).map(readTokenAccount);
  return ripe.filter(
    ({ owner, change }, at) => change !== 'exit' || (held[at]?.owner ?? owner) === owner,
  );
}
