export { ActionButton } from './ActionButton';
export { ActionProvider } from './ActionProvider';
export { NftFooter } from './NftFooter';
export { PendingActions } from './PendingActions';
export { type ActionRequest, useAct } from './request';
