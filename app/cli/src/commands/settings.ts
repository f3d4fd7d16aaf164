import { isSolanaError, SOLANA_ERROR__CODECS__NUMBER_OUT_OF_RANGE } from '@solana/kit';
import { isLocalUrl } from '@trine/deploy';
import {
  announceSettings,
  applySettings,
  beaconOf,
  cancelSettings,
  chainTime,
  type CollectionBranding,
  decodeBranding,
  fetchConfig,
  fetchProposal,
  fetchProvider,
  type Game,
  GAME_TITLES,
  InputError,
  isLocalBeacon,
  rules,
  type Settings,
  type SharedSettings,
  type Trine,
} from '@trine/sdk';
import type { Command } from 'commander';

import { gameArgument } from '../arguments';
import type { Session } from '../session';
import { assign, type Change, changesBetween, flatten } from '../settings-table';
import { formatTime, table } from '../terminal';

/** The shared settings, the branding and the game's own, side by side: no name is in two. */
type AllSettings = SharedSettings & CollectionBranding & Settings;

/** The settings that each NFT keeps a copy of. */
const ON_EVERY_NFT = /^(base_uri|collection_|royalty_)/;

export function settingsCommand(trine: Command, session: Session): void {
  const settings = trine.command('settings').description("show and change a game's settings");
  settings
    .command('show')
    .description('list the settings in force, and any announced change')
    .addArgument(gameArgument())
    .action((game: Game) => show(session, game));
  settings
    .command('announce')
    .description('announce a change, on top of any that is waiting; the delay starts again')
    .addArgument(gameArgument())
    .argument('<changes...>', 'name=value, with the names of `settings show`')
    .action((game: Game, changes: string[]) => announce(session, game, changes));
  for (const [name, act, description] of [
    ['apply', applySettings, 'apply the announced change once its delay has passed'],
    ['cancel', cancelSettings, 'withdraw the announced change'],
  ] as const) {
    settings
      .command(name)
      .description(description)
      .addArgument(gameArgument())
      .action(async (game: Game) => {
        const [chain, signer] = await Promise.all([session.trine(), session.signer()]);
        const { inForce, announced = inForce } = await fetchSettings(chain, game);
        const changes = changesBetween(inForce, announced);
        const needsRefresh = name === 'apply' && changesNfts(changes);
        const details = [describe(changes), ...(needsRefresh ? [refreshHint(game)] : [])];
        const action = await act(chain, { game, signer });
        await session.submit(action, { changes, needsRefresh }, details.join('\n'));
      });
  }
}

async function fetchSettings(
  trine: Trine,
  game: Game,
): Promise<{ inForce: AllSettings; announced?: AllSettings; appliesAt?: bigint }> {
  const [config, proposal] = await Promise.all([
    fetchConfig(trine, game),
    fetchProposal(trine, game),
  ]);
  const branding = decodeBranding(config.data.branding);
  const inForce = { ...config.data.shared, ...branding, ...config.data.settings };
  if (!proposal) return { inForce };
  const { shared, settings, appliesAt, changesBranding } = proposal.data;
  const next = changesBranding ? decodeBranding(proposal.data.branding) : branding;
  return { inForce, announced: { ...shared, ...next, ...settings }, appliesAt };
}

async function show(session: Session, game: Game): Promise<void> {
  const { inForce, announced, appliesAt } = await fetchSettings(await session.trine(), game);
  const values = flatten(inForce);
  const proposal = announced && { appliesAt, changes: changesBetween(inForce, announced) };
  const lines = [table([...values].map(([name, value]) => [name, String(value)]))];
  if (proposal) {
    lines.push(
      `\nAnnounced, to apply from ${formatTime(appliesAt ?? 0n)}:`,
      describe(proposal.changes),
    );
  }
  session.print(
    { game, settings: Object.fromEntries(values), proposal: proposal ?? null },
    lines.join('\n'),
  );
}

async function announce(
  session: Session,
  game: Game,
  assignments: readonly string[],
): Promise<void> {
  const [trine, signer] = await Promise.all([session.trine(), session.signer()]);
  const { inForce, announced } = await fetchSettings(trine, game);
  const next = assignments.reduce(assign, announced ?? inForce);
  const changes = changesBetween(inForce, next);
  if (changes.length === 0) {
    const hint = announced ? ' To withdraw the announced change, use `trine settings cancel`.' : '';
    throw new InputError(`${GAME_TITLES[game]} already has these settings.${hint}`);
  }
  const { provider, leadSecs, delaySecs, baseUri, ...others } = next;
  const { collectionName, collectionSymbol, royaltyBps, royaltyRecipient, ...settings } = others;
  const chosen = { collectionName, collectionSymbol, royaltyBps, royaltyRecipient };
  const branding = changesBetween(chosen, inForce).length > 0 ? chosen : undefined;
  const shared = { provider, leadSecs, delaySecs, baseUri };
  await checkShared(trine, game, shared);

  const action = await announceSettings(trine, { game, signer, settings, shared, branding }).catch(
    (error: unknown) => {
      if (!isSolanaError(error, SOLANA_ERROR__CODECS__NUMBER_OUT_OF_RANGE)) throw error;
      throw new InputError(
        `${error.context.value} is too large: that setting holds at most ${error.context.max}.`,
      );
    },
  );
  const appliesAt = (await chainTime(trine)) + BigInt(inForce.delaySecs);
  const when = `Run \`trine settings apply ${game}\` after about ${formatTime(appliesAt)}.`;
  const then = changesNfts(changes)
    ? ` Then run \`trine refresh ${game}\` for the existing NFTs.`
    : '';
  await session.submit(action, { changes, appliesAt }, `${describe(changes)}\n${when}${then}`);
}

function changesNfts(changes: readonly Change[]): boolean {
  return changes.some(({ name }) => ON_EVERY_NFT.test(name));
}

function refreshHint(game: Game): string {
  return `Existing NFTs keep the old values until you run \`trine refresh ${game}\`.`;
}

/** What the program cannot know: which cluster it is on. */
async function checkShared(
  trine: Trine,
  game: Game,
  { provider, baseUri }: SharedSettings,
): Promise<void> {
  rules.checkBaseUri(baseUri);
  const { source } = (await fetchProvider(trine, game, provider)).data;
  const { cluster } = trine.deployment;
  if (cluster === 'local') return;
  if (source.__kind === 'Drand' && isLocalBeacon(beaconOf(source))) {
    throw new InputError(
      `That provider is the local test beacon, whose owner knows every result. It is refused on ${cluster}.`,
    );
  }
  if (URL.canParse(baseUri) && isLocalUrl(baseUri)) {
    throw new InputError(
      `Wallets on ${cluster} cannot reach localhost. Give base_uri a public URL.`,
    );
  }
}

function describe(changes: readonly Change[]): string {
  return table(
    changes.map(({ name, from, to }) => [name, `${String(from)} -> ${String(to)}`]),
    '  ',
  );
}
