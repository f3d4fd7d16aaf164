import { formatSol, type Trine } from '@trine/sdk';
import type { SponsorReason, SponsorStatus } from '@trine/sdk/sponsor';
import { type Context, Hono } from 'hono';
import type { ContentfulStatusCode } from 'hono/utils/http-status';
import { Counter } from 'prom-client';

import { cached } from '../cache';
import type { Gauges } from '../games/service';
import type { MakePart } from '../http/part';
import { HttpError, readBody, readWallet } from '../http/request';
import type { SponsorOptions } from './options';
import { Refusal } from './refusal';
import { SponsorService } from './service';

export { sponsorFrom, type SponsorOptions } from './options';

const STATUSES: Readonly<Record<SponsorReason, ContentfulStatusCode>> = {
  'not-covered': 403,
  'would-fail': 422,
  'player-budget': 429,
  'client-budget': 429,
  'day-budget': 429,
  unavailable: 503,
};
const STATUS_CACHE_MS = 1_000;

/** The routes under /api/sponsor, with the sponsor's share of /health and /metrics. */
export function sponsorPart(options: SponsorOptions): MakePart {
  return ({ trine, trineFor, clientOf, log, metrics }) => {
    const service = new SponsorService(options, trine, log);
    const status = cached(STATUS_CACHE_MS, () => service.status(trine));
    const refusals = new Counter({
      name: 'trine_sponsor_refusals_total',
      help: "The sponsor's refusals on this server, by reason.",
      labelNames: ['reason'],
      registers: [metrics],
    });

    async function answer(c: Context, work: (trine: Trine) => Promise<object>): Promise<Response> {
      c.header('cache-control', 'no-store');
      try {
        const json = JSON.stringify(await work(trineFor(c)), (_, value: unknown) =>
          typeof value === 'bigint' ? `${value}` : value,
        );
        return c.body(json, 200, { 'content-type': 'application/json' });
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        refusals.inc({ reason: error.reason });
        return c.json({ error: error.message, reason: error.reason }, STATUSES[error.reason]);
      }
    }

    const routes = new Hono()
      .get('/', (c) => answer(c, (trine) => service.status(trine)))
      .get('/:player', (c) =>
        answer(c, (trine) =>
          service.allowance(trine, readWallet(c.req.param('player')), clientOf(c)),
        ),
      )
      .post('/', (c) =>
        answer(c, async (trine) => {
          const { transaction } = await readBody(c);
          if (typeof transaction !== 'string') {
            throw new HttpError(400, 'Send the transaction in base64, as "transaction".');
          }
          return { signature: await service.sign(trine, transaction, clientOf(c)) };
        }),
      );
    const unread: Gauges = {
      values: { address: service.terms.address },
      warnings: ['The sponsor signs nothing, because it cannot read its database or the chain.'],
    };
    return { name: 'sponsor', routes, health: () => status().then(healthOf, () => unread) };
  };
}

function healthOf(status: SponsorStatus): Gauges {
  const { address, balanceLamports, budgetLamports, spentLamports, transactions } = status;
  const left = budgetLamports - spentLamports;
  const warnings = [
    spentLamports * 10n >= budgetLamports * 9n &&
      `The sponsor has spent ${formatSol(spentLamports)} of today's ${formatSol(budgetLamports)}. After that, players pay for themselves.`,
    balanceLamports < left &&
      `The sponsor holds ${formatSol(balanceLamports)}, which is less than the rest of today's budget. Send SOL to ${address}.`,
  ];
  return {
    values: {
      address,
      balanceLamports: Number(balanceLamports),
      budgetLamports: Number(budgetLamports),
      spentLamports: Number(spentLamports),
      transactions,
    },
    warnings: warnings.filter((it) => it !== false),
  };
}
