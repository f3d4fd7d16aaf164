import { readFile } from 'node:fs/promises';

import { type Deployment, InputError, parseDeployment } from '@trine/sdk';

export async function readDeploymentFile(path: string): Promise<Deployment> {
  const bytes = await readFile(path).catch((error: NodeJS.ErrnoException) => {
    throw new InputError(`Cannot read the deployment at ${path} (${error.code}).`);
  });
  return parseDeployment(new TextDecoder(bytes[0] === 0xff ? 'utf-16le' : 'utf-8').decode(bytes));
}
