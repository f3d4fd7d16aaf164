import type { Address, Instruction, TransactionSigner } from '@solana/kit';
import { type CollectionBranding, decodeBranding, encodeBranding } from './branding';
import { findAddress, inProgram, type Trine } from './client';
import {
  configAddress,
  fetchConfig,
  fetchProposal,
  proposalAddress,
  type Settings,
} from './config';
import { InputError, TrineError } from './errors';
import type { Game } from './games';
import * as modragon from './modragon/generated';
import { checkPauseReason } from './rules/shared';
import { type Action, prepare } from './send/action';
import * as shared from './shared';
import { gameName } from './site';
import * as stargrid from './stargrid/generated';
import * as zodiac from './zodiac/generated';

export interface InGame<G extends Game = Game> {
  readonly game: G;
  readonly signer: TransactionSigner;
}

export interface SettingsChange<G extends Game> extends InGame<G> {
  /** Top-level fields to replace. The rest keep the values in force. */
  readonly settings?: Partial<Settings<G>>;
  readonly shared?: Partial<shared.SharedSettings>;
  readonly branding?: Partial<CollectionBranding>;
}

/** The nominee of a game that has none. */
export const NOBODY = '11111111111111111111111111111111' as Address;

type Announce<G extends Game> = (
  input: Omit<zodiac.AnnounceSettingsInput, 'settings'> & { settings: Settings<G> },
  config: { programAddress: Address },
) => Instruction;

const ANNOUNCE: { [G in Game]: Announce<G> } = {
  zodiac: zodiac.getAnnounceSettingsInstruction,
  stargrid: stargrid.getAnnounceSettingsInstruction,
  modragon: modragon.getAnnounceSettingsInstruction,
};

function action(
  trine: Trine,
  { game, signer }: InGame,
  what: string,
  ...instructions: Instruction[]
): Action {
  const label = `${gameName(trine.deployment, game)}: ${what}`;
  return prepare(trine, { label, payer: signer, instructions });
}

/** Announces new settings, in place of any announced before. They apply after the game's delay. */
export async function announceSettings<G extends Game>(
  trine: Trine,
  change: SettingsChange<G>,
): Promise<Action> {
  const { game, signer } = change;
  const config = await fetchConfig(trine, game);
  const next = { ...config.data.shared, ...change.shared };
  const accounts = {
    authority: signer,
    config: config.address,
    proposal: await proposalAddress(trine, game),
  };
  const instruction = ANNOUNCE[game](
    {
      ...accounts,
      provider: next.provider,
      settings: { ...config.data.settings, ...change.settings },
      shared: next,
    },
    inProgram(trine, game),
  );
  const instructions = [instruction];
  if (change.branding) {
    const branding = encodeBranding({
      ...decodeBranding(config.data.branding),
      ...change.branding,
    });
    instructions.push(
      shared.getAnnounceBrandingInstruction({ ...accounts, branding }, inProgram(trine, game)),
    );
  }
  return action(trine, change, 'announce new settings', ...instructions);
}

/** Brands a collection that does not exist yet, with no delay. The migration does this. */
export async function initializeBranding(
  trine: Trine,
  input: InGame & { readonly branding: CollectionBranding },
): Promise<Action> {
  const { game, signer } = input;
  const instruction = shared.getInitializeBrandingInstruction(
    {
      authority: signer,
      config: await configAddress(trine, game),
      collectionMint: await findAddress(trine, game, 'collection'),
      branding: encodeBranding(input.branding),
    },
    inProgram(trine, game),
  );
  return action(trine, input, "set the collection's name, symbol and royalty", instruction);
}

async function announced(
  trine: Trine,
  game: Game,
): Promise<Record<'config' | 'proposal' | 'rentPayer', Address>> {
  const proposal = await fetchProposal(trine, game);
  if (!proposal) {
    const name = gameName(trine.deployment, game);
    throw new TrineError('not-found', `${name} has no announced settings change.`);
  }
  const config = await configAddress(trine, game);
  return { config, proposal: proposal.address, rentPayer: proposal.data.rentPayer };
}

export async function cancelSettings(trine: Trine, input: InGame): Promise<Action> {
  const accounts = { ...(await announced(trine, input.game)), authority: input.signer };
  const instruction = shared.getCancelSettingsInstruction(accounts, inProgram(trine, input.game));
  return action(trine, input, 'cancel the announced settings', instruction);
}

/** Anyone may apply announced settings once their delay has passed. */
export async function applySettings(trine: Trine, input: InGame): Promise<Action> {
  const accounts = await announced(trine, input.game);
  const instruction = shared.getApplySettingsInstruction(accounts, inProgram(trine, input.game));
  return action(trine, input, 'apply the announced settings', instruction);
}

/** Players are shown a pause's `reason` until that pause ends. */
export async function setPaused(
  trine: Trine,
  input: InGame & { readonly paused: boolean; readonly reason?: string },
): Promise<Action> {
  const { game, signer, paused, reason } = input;
  const accounts = { authority: signer, config: await configAddress(trine, game) };
  const here = inProgram(trine, game);
  if (reason === undefined) {
    const instruction = shared.getSetPausedInstruction({ ...accounts, paused }, here);
    return action(trine, input, paused ? 'pause' : 'resume', instruction);
  }
  if (!paused) throw new InputError('Only a pause takes a reason.');
  checkPauseReason(reason);
  const pauseNote = await findAddress(trine, game, 'pause_note');
  const instruction = shared.getPauseWithReasonInstruction(
    { ...accounts, pauseNote, reason },
    here,
  );
  return action(trine, input, 'pause', instruction);
}

/** The first step of handing a game over. Nominate `NOBODY` to take a nomination back. */
export async function nominateAuthority(
  trine: Trine,
  input: InGame & { readonly nominee: Address },
): Promise<Action> {
  const { game, signer, nominee } = input;
  const instruction = shared.getNominateAuthorityInstruction(
    { authority: signer, config: await configAddress(trine, game), nominee },
    inProgram(trine, game),
  );
  const whom = nominee === NOBODY ? 'nobody' : nominee;
  return action(trine, input, `nominate ${whom} as the authority`, instruction);
}

export async function acceptAuthority(trine: Trine, input: InGame): Promise<Action> {
  const instruction = shared.getAcceptAuthorityInstruction(
    { authority: input.signer, config: await configAddress(trine, input.game) },
    inProgram(trine, input.game),
  );
  return action(trine, input, 'accept the authority', instruction);
}
