export { ActionButton } from './ActionButton';
export { ActionProvider } from './ActionProvider';
export { NftFooter } from './NftFooter';
export { PendingActions } from './PendingActions';
export type { ActionRequest } from './request';
export { useAct } from './useAct';
