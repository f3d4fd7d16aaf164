import {
  createTrine,
  deployedGames,
  fetchConfig,
  InputError,
  parseDeployment,
  type Trine,
  TrineError,
} from '@trine/sdk';
import { exchange, isHttpUrl } from '@trine/sdk/rpc';
import { InvalidArgumentError, Option } from 'commander';

import type { Session } from './session';

const TIMEOUT_MS = 20_000;

export interface Server {
  readonly url: string;
  /** It reads the server's index. */
  readonly trine: Trine;
}

function parseServer(text: string): string {
  const url = text.trim();
  // The address of any page of the app will do.
  if (isHttpUrl(url)) return new URL(url).origin;
  throw new InvalidArgumentError('Give an address that begins with http:// or https://.');
}

export function serverOption(): Option {
  const about = "the studio's server (env: TRINE_SERVER; default: the one that serves the NFTs)";
  return new Option('--server <url>', about).argParser(parseServer);
}

/** The server that was named, which needs no other setting, or else the one that the chain names. */
export async function indexedServer(session: Session, named: string | undefined): Promise<Server> {
  const variable = session.options.local ? undefined : session.terminal.env.TRINE_SERVER;
  if (!named && variable && !isHttpUrl(variable.trim())) {
    throw new InputError('TRINE_SERVER must begin with http:// or https://.');
  }
  const url = named ?? (variable ? parseServer(variable) : await serverOnChain(session));
  const { status, text } = await exchange(new URL(`${url}/api/deployment`), {
    timeoutMs: TIMEOUT_MS,
  }).catch((cause: Error) => {
    throw new TrineError('rpc', `The server at ${url} ${cause.message}.`, { cause });
  });
  if (status !== 200 || !text.startsWith('{')) {
    throw new InputError(`${url} is not a Trine server. Name yours with --server.`);
  }
  const deployment = parseDeployment(text);
  return { url, trine: createTrine({ rpc: `${url}/rpc`, deployment, index: url }) };
}

async function serverOnChain(session: Session): Promise<string> {
  const trine = await session.trine().catch((cause: unknown) => {
    if (!(cause instanceof InputError)) throw cause;
    throw new InputError(`${cause.message} Or name the server with --server.`, { cause });
  });
  const [game = 'zodiac'] = deployedGames(trine.deployment);
  // The base URI is SERVER/nft/GAME/.
  const { baseUri } = (await fetchConfig(trine, game)).data.shared;
  return new URL('../../', baseUri).href.replace(/\/$/, '');
}
