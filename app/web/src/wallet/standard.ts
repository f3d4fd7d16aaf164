import {
  type TransactionModifyingSigner,
  address,
  assertIsTransactionWithinSizeLimit,
  getCompiledTransactionMessageDecoder,
  getTransactionDecoder,
  getTransactionEncoder,
  getTransactionLifetimeConstraintFromCompiledTransactionMessage,
} from '@solana/kit';
import {
  SolanaSignTransaction,
  type SolanaSignTransactionFeature,
} from '@solana/wallet-standard-features';
import type { Cluster } from '@trine/sdk';
import { getWallets } from '@wallet-standard/app';
import type { IdentifierString, WalletAccount, WalletWithFeatures } from '@wallet-standard/base';
import {
  StandardConnect,
  type StandardConnectFeature,
  type StandardDisconnectFeature,
  type StandardEventsFeature,
} from '@wallet-standard/features';
import { useSyncExternalStore } from 'react';

export type SolanaWallet = WalletWithFeatures<
  StandardConnectFeature &
    SolanaSignTransactionFeature &
    Partial<StandardDisconnectFeature & StandardEventsFeature>
>;

const CHAINS: Record<Cluster, IdentifierString | undefined> = {
  local: 'solana:localnet',
  devnet: 'solana:devnet',
  testnet: 'solana:testnet',
  mainnet: 'solana:mainnet',
  custom: undefined,
};

const registry = getWallets();

function subscribe(listener: () => void): () => void {
  const stops = [registry.on('register', listener), registry.on('unregister', listener)];
  return () => stops.forEach((stop) => stop());
}

/** The browser's wallets that can sign for Solana. Some register after the page has loaded. */
export function useStandardWallets(): SolanaWallet[] {
  return useSyncExternalStore(subscribe, () => registry.get()).filter(
    (wallet): wallet is SolanaWallet =>
      StandardConnect in wallet.features && SolanaSignTransaction in wallet.features,
  );
}

export function solanaAccount(accounts: readonly WalletAccount[]): WalletAccount | undefined {
  return accounts.find((account) => account.chains.some((chain) => chain.startsWith('solana:')));
}

/**
 * The wallet only signs. The page sends, so the transaction reaches this deployment's cluster
 * whichever the wallet is set to. The web app's README says why this is not `@solana/react`'s signer.
 */
export function standardSigner(
  wallet: SolanaWallet,
  account: WalletAccount,
  cluster: Cluster,
): TransactionModifyingSigner {
  const chain = account.chains.find((offered) => offered === CHAINS[cluster]);
  return {
    address: address(account.address),
    async modifyAndSignTransactions(transactions) {
      const outputs = await wallet.features[SolanaSignTransaction].signTransaction(
        ...transactions.map((transaction) => ({
          account,
          chain,
          transaction: new Uint8Array(getTransactionEncoder().encode(transaction)),
        })),
      );
      return Promise.all(
        outputs.map(async ({ signedTransaction }, index) => {
          const signed = getTransactionDecoder().decode(signedTransaction);
          assertIsTransactionWithinSizeLimit(signed);
          const message = getCompiledTransactionMessageDecoder().decode(signed.messageBytes);
          const asked = transactions[index];
          // A wallet may swap the blockhash, and then the height at which ours expires no longer applies.
          const ours =
            asked && 'lifetimeConstraint' in asked ? asked.lifetimeConstraint : undefined;
          const lifetimeConstraint =
            ours && 'blockhash' in ours && ours.blockhash === message.lifetimeToken
              ? ours
              : await getTransactionLifetimeConstraintFromCompiledTransactionMessage(message);
          return { ...signed, lifetimeConstraint };
        }),
      );
    },
  };
}
