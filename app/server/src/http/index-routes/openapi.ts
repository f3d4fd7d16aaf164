import { ROUTES } from '@trine/index';
import { INDEX_PATH } from '@trine/sdk/indexed';
import { z } from 'zod';

import { STATUS_EVERY_SECS } from './feed';
import { STREAM_LIMITS } from './streams';

type Schema = z.core.JSONSchema.JSONSchema;

const REFUSAL = z.object({
  error: z.string().describe('A sentence that names the cause.'),
  code: z.enum(['bad-request', 'behind', 'unavailable']).optional(),
});

const STREAM = `Server-sent events. A \`change\` tells what one write of the index changed, and \
docs/index.md describes it. A \`status\` is \`{slot, time, lagging}\`: it comes first, every \
${STATUS_EVERY_SECS} s, and when \`lagging\` changes. Nothing is replayed, so a reader that connects \
again must read afresh. One that falls ${STREAM_LIMITS.backlogBytes / 1024} KiB behind is closed.`;

function schemaOf(type: z.ZodType, io: 'input' | 'output'): Schema {
  const schema = z.toJSONSchema(type, { io, unrepresentable: 'any' });
  delete schema.$schema;
  return schema;
}

function json(description: string, schema: object): object {
  return { description, content: { 'application/json': { schema } } };
}

function refusal(description: string): object {
  return json(description, { $ref: '#/components/schemas/Refusal' });
}

function parametersOf(params: z.ZodType): object[] {
  const { properties = {}, required = [] } = schemaOf(params, 'input');
  return Object.entries(properties as Record<string, Schema>).map(
    ([name, { description, ...schema }]) => ({
      name,
      in: 'query',
      description,
      required: required.includes(name),
      ...(schema.type === 'array' && { explode: false }),
      schema,
    }),
  );
}

/** The index's routes, from the same schemas that check their requests. */
export function openApi(): object {
  const queries = Object.entries(ROUTES).map(([name, { summary, params, answer }]) => ({
    operationId: name,
    summary,
    parameters: parametersOf(params),
    responses: {
      200: json('The answer.', schemaOf(answer, 'output')),
      ...(name !== 'status' && {
        304: { description: 'It matches `If-None-Match`. The `trine-slot` header has its slot.' },
        503: refusal('The index is unavailable, or has not reached `minSlot`.'),
      }),
      400: refusal('A parameter is unknown, missing or out of range.'),
      429: refusal('The client has used up its allowance.'),
    },
  }));
  const stream = {
    operationId: 'stream',
    summary: 'Every change, as it is written.',
    description: STREAM,
    responses: {
      200: { description: 'The stream.', content: { 'text/event-stream': {} } },
      429: refusal(`By default an address may keep ${STREAM_LIMITS.perClient} streams open.`),
      503: refusal(`By default a server keeps ${STREAM_LIMITS.total} streams open.`),
    },
  };
  return {
    openapi: '3.1.0',
    info: {
      title: "Trine's index",
      version: '1',
      description:
        "Amounts are decimal strings of base units, times are the chain's Unix seconds, and bytes are base64.",
    },
    paths: Object.fromEntries(
      [...queries, stream].map((get) => [`${INDEX_PATH}/${get.operationId}`, { get }]),
    ),
    components: { schemas: { Refusal: schemaOf(REFUSAL, 'output') } },
  };
}
