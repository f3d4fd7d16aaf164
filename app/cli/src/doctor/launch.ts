import { DEFAULT_SETTINGS_FILE, readSettings, upgradeAuthority } from '@trine/deploy';
import { type Environment, splitList } from '@trine/node';
import { deployedGames, fetchConfig, fetchProvider, type Trine } from '@trine/sdk';
import { fetchMaybeMarketConfig } from '@trine/sdk/market';

import type { Session } from '../session';
import type { Launch } from './finding';

export async function launchOnChain(trine: Trine): Promise<Launch> {
  const games = await Promise.all(
    deployedGames(trine.deployment).map(async (game) => {
      const { shared, collection, governance } = (await fetchConfig(trine, game)).data;
      const { source } = (await fetchProvider(trine, game, shared.provider)).data;
      const authorities = [governance.authority, (await upgradeAuthority(trine, game)) ?? []];
      return { ...shared, collection, source, authorities: authorities.flat() };
    }),
  );
  const market = (await fetchMaybeMarketConfig(trine))?.data.governance.authority;
  const ofMarket = market ? [market, (await upgradeAuthority(trine, 'market')) ?? []].flat() : [];
  return {
    rpc: trine.rpc,
    isLocal: trine.deployment.cluster === 'local',
    trine,
    sources: games.map(({ source }) => source),
    relays: trine.relays,
    leadSecs: Math.min(...games.map(({ leadSecs }) => leadSecs)),
    homes: games,
    authorities: [...games.flatMap(({ authorities }) => authorities), ...ofMarket],
  };
}

export async function launchInSettings(session: Session, env: Environment): Promise<Launch> {
  const { rpc, cluster } = await session.endpoint();
  const settings = await readSettings(env.path('TRINE_SETTINGS') ?? DEFAULT_SETTINGS_FILE);
  const { source, relays, leadSecs } = settings.randomness;
  const ownRelays = splitList(env.optional('TRINE_RELAYS'));
  return {
    rpc,
    isLocal: cluster === 'local',
    sources: [source],
    relays: ownRelays.length > 0 ? ownRelays : relays,
    leadSecs,
    homes: [{ baseUri: settings.base_uri }],
    authorities: [],
  };
}
