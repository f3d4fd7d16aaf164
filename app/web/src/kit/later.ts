import { type ComponentType, lazy } from 'react';

/** A browser remembers a failed import, so only a reload tries it again. */
export function explainLoadFailure(cause: unknown): never {
  throw new Error('A part of the app could not be downloaded. Reload the page.', { cause });
}

/** The component that a module exports as `name`. Its code is downloaded when it is first shown. */
export function later<Module, Name extends keyof Module>(
  load: () => Promise<Module>,
  name: Name,
): Module[Name] {
  return lazy(async () => ({
    default: (await load().catch(explainLoadFailure))[name] as ComponentType,
  })) as Module[Name];
}
