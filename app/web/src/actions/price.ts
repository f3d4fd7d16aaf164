import type { TransactionSigner } from '@solana/kit';
import { type Action, type Batch, type CostDetails, type Trine, explainCost } from '@trine/sdk';
import type { ReactNode } from 'react';
import type { ActionRequest } from './request';

/** A request that is built and simulated: everything that the player sees before signing. */
export interface Priced {
  batch: Batch;
  costDetails: CostDetails;
  explanation: ReactNode;
}

async function batchOfOne(action: Action): Promise<Batch> {
  const cost = await action.cost();
  // The SDK joins the labels of combined actions with semicolons.
  const labels = action.label.split('; ');
  return {
    parts: [{ labels, action, cost }],
    refused: [],
    cost,
    send: (options) =>
      action.send(options).then(
        (confirmed) => [{ labels, confirmed }],
        (error: unknown) => [{ labels, error }],
      ),
  };
}

export async function priceRequest(
  trine: Trine,
  signer: TransactionSigner,
  request: ActionRequest,
): Promise<Priced> {
  const built = await request.action(trine, signer);
  const batch = 'parts' in built ? built : await batchOfOne(built);
  const costDetails: CostDetails[] = [];
  for (const { action, cost } of batch.parts)
    costDetails.push(await explainCost(trine, action, cost));
  return {
    batch,
    costDetails: {
      nfts: costDetails.flatMap(({ nfts }) => nfts),
      returningLamports: costDetails.reduce((sum, it) => sum + it.returningLamports, 0n),
    },
    explanation: await request.explain?.(built, trine),
  };
}
