import type { Address, Instruction, TransactionSigner } from '@solana/kit';
import { inProgram, type Trine } from './client';
import {
  configAddress,
  fetchConfig,
  fetchProposal,
  proposalAddress,
  type Settings,
} from './config';
import { TrineError } from './errors';
import { type Game, GAME_TITLES } from './games';
import * as modragon from './modragon/generated';
import { type Action, prepare } from './send/action';
import * as shared from './shared';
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
  instruction: Instruction,
): Action {
  const label = `${GAME_TITLES[game]}: ${what}`;
  return prepare(trine, { label, payer: signer, instructions: [instruction] });
}

/** Announces new settings, in place of any announced before. They apply after the game's delay. */
export async function announceSettings<G extends Game>(
  trine: Trine,
  change: SettingsChange<G>,
): Promise<Action> {
  const { game, signer } = change;
  const config = await fetchConfig(trine, game);
  const next = { ...config.data.shared, ...change.shared };
  const instruction = ANNOUNCE[game](
    {
      authority: signer,
      config: config.address,
      proposal: await proposalAddress(trine, game),
      provider: next.provider,
      settings: { ...config.data.settings, ...change.settings },
      shared: next,
    },
    inProgram(trine, game),
  );
  return action(trine, change, 'announce new settings', instruction);
}

async function announced(
  trine: Trine,
  game: Game,
): Promise<Record<'config' | 'proposal' | 'rentPayer', Address>> {
  const proposal = await fetchProposal(trine, game);
  if (!proposal) {
    throw new TrineError('not-found', `${GAME_TITLES[game]} has no announced settings change.`);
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

export async function setPaused(
  trine: Trine,
  input: InGame & { readonly paused: boolean },
): Promise<Action> {
  const { game, signer, paused } = input;
  const instruction = shared.getSetPausedInstruction(
    { authority: signer, config: await configAddress(trine, game), paused },
    inProgram(trine, game),
  );
  return action(trine, input, paused ? 'pause' : 'resume', instruction);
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
