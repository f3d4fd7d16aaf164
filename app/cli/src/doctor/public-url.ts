import { isDeepStrictEqual } from 'node:util';

import { isLocalUrl } from '@trine/deploy';
import { describeError } from '@trine/node';
import { InputError, type Trine } from '@trine/sdk';

import { attempt, type Finding, type Launch, ok, problem, warning } from './finding';

const TIMEOUT_MS = 10_000;

interface Answer {
  readonly response: Response;
  /** Empty unless the answer is a JSON object. */
  readonly json: Readonly<Record<string, unknown>>;
}

/** Asks the studio's public address for what wallets and the page will. */
export async function checkPublicUrl({ homes, isLocal, trine }: Launch): Promise<Finding[]> {
  const findings: Finding[] = [];
  const servers = new Set<string>();
  for (const { baseUri, collection } of homes) {
    const found = await attempt(async () => {
      if (!isLocal && (isLocalUrl(baseUri) || !baseUri.startsWith('https://'))) {
        return [problem(`Wallets will not load ${baseUri}. Set base_uri to a public HTTPS URL.`)];
      }
      if (!collection) {
        return get(baseUri).then(
          () => [ok(`${baseUri} can be reached.`)],
          (error: Error) => [warning(error.message)],
        );
      }
      const metadata = await checkMetadata(`${baseUri}${collection}`);
      // The chain's base URI is SERVER/nft/GAME/.
      if (metadata.level === 'ok') servers.add(new URL('../../', baseUri).href);
      return [metadata];
    });
    findings.push(...found);
  }
  for (const server of servers) {
    if (trine) findings.push(...(await attempt(() => checkServer(server, trine))));
  }
  return findings;
}

async function checkMetadata(collection: string): Promise<Finding> {
  const url = `${collection}.json`;
  const { response, json } = await get(url);
  if (!response.ok || typeof json.image !== 'string') {
    return problem(
      `${url} answered HTTP ${response.status} with no NFT metadata. Pass /nft on to \`npm run serve\`, running this deployment.`,
    );
  }
  if (response.headers.get('access-control-allow-origin') !== '*') {
    return problem(`Wallets may not read ${url}. Let the proxy keep Access-Control-Allow-Origin.`);
  }
  const picture = (await get(`${collection}.png`)).response;
  if (picture.ok) return ok(`${url} gives the collection's metadata and picture.`);
  return problem(
    `${collection}.png answered HTTP ${picture.status}. Pass it on to the server too.`,
  );
}

async function checkServer(server: string, { deployment }: Trine): Promise<Finding[]> {
  const served = (await get(`${server}api/deployment`)).json;
  if (!isDeepStrictEqual(served.programs, deployment.programs)) {
    const remedy = 'Pass /api on to the server, and check its TRINE_DEPLOYMENT.';
    return [problem(`${server}api/deployment does not give this deployment. ${remedy}`)];
  }
  const { status, warnings, keeper } = (await get(`${server}health`)).json;
  if (!Array.isArray(warnings)) return [warning(`${server}health cannot be read from here.`)];
  const report = status === 'down' ? problem : warning;
  const findings = warnings.map((text) => report(`The server says: ${String(text)}`));
  if (keeper === null) findings.push(warning('The server runs no keeper. Run one beside it.'));
  const page = (await get(server)).response;
  if (!page.ok || !page.headers.get('content-type')?.includes('html')) {
    findings.push(warning(`${server} has no web app. Run \`npm run build -w @trine/web\` there.`));
  }
  return findings.length > 0 ? findings : [ok(`${server} serves this deployment, and is healthy.`)];
}

async function get(url: string): Promise<Answer> {
  let response: Response;
  try {
    response = await fetch(url, { signal: AbortSignal.timeout(TIMEOUT_MS) });
  } catch (error) {
    throw new InputError(
      `${url} cannot be reached: ${describeError(error)}. Check its DNS, its certificate and the server.`,
    );
  }
  const body: unknown = await response.json().catch(() => ({}));
  return { response, json: { ...(body as object) } };
}
