import { type ComponentType, lazy } from 'react';

/** A browser remembers a failed import, so only a reload tries it again. */
export function explainLoadFailure(cause: unknown): never {
  throw new Error('A part of the app could not be downloaded. Reload the page.', { cause });
}

/** The component that a module exports as `name`. Its code is downloaded when it is first shown. */
export function later<Name extends string, Props extends object>(
  load: () => Promise<Record<NoInfer<Name>, ComponentType<Props>>>,
  name: Name,
): ComponentType<Props> {
  return lazy<ComponentType<Props>>(async () => ({
    default: (await load().catch(explainLoadFailure))[name],
  }));
}
