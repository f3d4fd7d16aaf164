export { ActionButton } from './ActionButton';
export { ActionProvider } from './ActionProvider';
export { NftFooter } from './NftFooter';
export { type ActionRequest, useAct } from './request';
