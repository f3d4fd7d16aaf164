import { use } from 'react';
import { ActionDialog } from './ActionDialog';
import { ActContext, type ActionRequest } from './request';

/** Opens the signing flow. `ActionButton` calls this; use it directly to chain a second transaction. */
export function useAct(): (request: ActionRequest) => void {
  const open = use(ActContext);
  if (!open) throw new Error('The action provider is missing.');
  return (request) => open({ request, Dialog: ActionDialog });
}
