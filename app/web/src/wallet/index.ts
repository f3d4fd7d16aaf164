export { Balances, useBalance } from './Balances';
export {
  type WalletState,
  useHasPass,
  useMine,
  useVisitor,
  useWallet,
  useWalletState,
} from './context';
export { FaucetButton } from './FaucetButton';
export { NeedsWallet } from './NeedsWallet';
export { PRACTICE_WALLET } from './practice';
export { type SavedOwner, type SavedPass, savePass } from './saved';
export { WalletProvider } from './WalletProvider';
export { Who } from './Who';
