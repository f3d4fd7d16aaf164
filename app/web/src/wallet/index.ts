export { Balances, useBalance } from './Balances';
export { useMine, useVisitor, useWallet, useWalletState } from './context';
export { FaucetButton } from './FaucetButton';
export { NeedsWallet } from './NeedsWallet';
export { PRACTICE_WALLET } from './practice';
export { WalletProvider } from './WalletProvider';
export { Who } from './Who';
