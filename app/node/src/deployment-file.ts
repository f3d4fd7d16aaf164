import { readFile } from 'node:fs/promises';

import { type Deployment, InputError, parseDeployment } from '@trine/sdk';

import { decodeText } from './text';

export async function readDeploymentFile(path: string): Promise<Deployment> {
  const bytes = await readFile(path).catch((error: NodeJS.ErrnoException) => {
    throw new InputError(`Cannot read the deployment at ${path} (${error.code}).`);
  });
  return parseDeployment(decodeText(bytes));
}
