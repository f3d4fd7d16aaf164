import type { Address } from '@solana/kit';
import type { Action, Config, DeployedToken, Game, Settings, SharedSettings } from '@trine/sdk';
import type { z } from 'zod';
import type { Chosen, Context } from '../settings/games';
import type { Sender, Step } from '../step';

/** What a game's plan is made from. Its `trine` already knows the programs and outside mints. */
export interface Planning extends Sender, Context {
  readonly shared: SharedSettings;
  /** The accounts with which every game's `initialize` begins. Spread them in. */
  readonly founding: Pick<Sender, 'authority'> &
    Record<'config' | 'provider' | 'programData', Address>;
  /** The chain's time. */
  readonly now: bigint;
  /** What paths in the settings file are relative to. */
  readonly folder: string;
  warn(message: string): void;
}

export interface GameStep extends Step {
  /** Outside tokens that it takes from the authority, who is checked to have them. */
  readonly spends?: readonly { readonly token: DeployedToken; readonly amount: bigint }[];
}

export interface GamePlan<G extends Game> {
  /** The fixed values that the file decides. A game that is already set up must have the same. */
  readonly setup: Partial<Config<G>['setup']>;
  readonly settings: Settings<G>;
  /** `accountBytes` need not list the config. */
  readonly initialize: { readonly accountBytes: readonly number[]; action(): Promise<Action> };
  /** What follows `initialize` and the collection. */
  readonly steps: readonly GameStep[];
  /** For the deployment file: mints that the game itself creates, and other accounts. */
  readonly mints?: Readonly<Record<string, DeployedToken>>;
  readonly addresses?: Readonly<Record<string, Address>>;
}

export interface GameMigration<G extends Game, Options extends z.ZodRawShape = z.ZodRawShape> {
  /** The symbols of the outside mints that it needs from `[mints]`. */
  readonly mints: readonly string[];
  /** The symbols of the tokens that it issues and labels, which a studio can give logos. */
  readonly labels?: () => readonly string[];
  /** Checks the options and lists the steps. It sends nothing. */
  plan(planning: Planning, options: Chosen<Options>): Promise<GamePlan<G>>;
}
