import type { Address, TransactionSigner } from '@solana/kit';
import { type Action, type Trine, transferTokens } from '@trine/sdk';
import {
  type PassHolding,
  checkRecipient,
  fetchPassAssets,
  nameNfts,
  transferNft,
  transferSol,
} from '@trine/sdk/pass';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { ActionButton } from '../actions';
import { useChain, useTrine } from '../chain';
import {
  Amount,
  Badge,
  Button,
  DialogButton,
  Hint,
  Panel,
  SOL,
  shortAddress,
  useAddressInput,
  useAmountInput,
} from '../kit';
import { useGameNames } from '../studio';
import { useWalletState } from '../wallet';

/** SOL, a token or an NFT. */
interface Asset {
  id: string;
  name: string;
  unit: typeof SOL;
  amount: bigint;
  holding?: PassHolding;
}

async function assetsOf(trine: Trine, owner: Address): Promise<Asset[]> {
  const { lamports, holdings } = await fetchPassAssets(trine, owner);
  const held = holdings.filter(({ amount }) => amount > 0n).sort((a, b) => +a.nft - +b.nft);
  const mints = held.filter(({ nft }) => nft).map(({ token }) => token.address);
  const names = await nameNfts(trine, mints, owner);
  return [
    { id: 'SOL', name: 'SOL', unit: SOL, amount: lamports },
    ...held.map((holding) => {
      const { account, token, amount, nft } = holding;
      const unnamed = `NFT ${shortAddress(token.address)}`;
      const name = nft ? (names[mints.indexOf(token.address)] ?? unnamed) : token.symbol;
      return { id: account, name, unit: token, amount, holding };
    }),
  ];
}

function useAssets(owner: Address): Asset[] {
  return useChain(['pass/named-assets', owner], (trine) => assetsOf(trine, owner));
}

async function move(
  trine: Trine,
  signer: TransactionSigner,
  { holding }: Asset,
  to: Address,
  amount: bigint,
): Promise<Action> {
  if (!holding) return transferSol(trine, { signer, to, lamports: amount });
  const { token, nft } = holding;
  if (nft) return transferNft(trine, { signer, to, mint: token.address });
  await checkRecipient(trine, { signer, to });
  return transferTokens(trine, { signer, token, to, amount });
}

function useAmount(asset: Asset): [bigint | undefined, ReactNode] {
  const [amount, field] = useAmountInput('Amount', asset.unit, { max: asset.amount });
  return asset.holding?.nft ? [1n, null] : [amount, field];
}

function SendForm({ asset }: { asset: Asset }): ReactNode {
  const { wallet, walletName } = useWalletState();
  const [amount, amountField] = useAmount(asset);
  const [typed, addressField] = useAddressInput('To the wallet');
  const sending = (to: Address | undefined): Parameters<typeof ActionButton>[0]['action'] =>
    to !== undefined &&
    amount !== undefined &&
    ((trine, signer) => move(trine, signer, asset, to, amount));
  return (
    <>
      {amountField}
      {wallet && <ActionButton label={`Send to ${walletName}`} action={sending(wallet.address)} />}
      {addressField}
      <ActionButton
        look={wallet ? 'plain' : 'primary'}
        label="Send"
        title={`Send ${asset.name}`}
        details={<code>{typed}</code>}
        warning="Check the address. Nobody can undo this."
        action={sending(typed)}
      />
    </>
  );
}

interface Bringing {
  wallet: TransactionSigner;
  pass: Address;
}

function BringForm({ asset, wallet, pass }: Bringing & { asset: Asset }): ReactNode {
  const [amount, field] = useAmount(asset);
  return (
    <>
      {field}
      <ActionButton
        label="Move into the pass"
        action={amount !== undefined && ((trine) => move(trine, wallet, asset, pass, amount))}
      />
    </>
  );
}

function AssetList({
  label,
  assets,
  children,
}: {
  label: string;
  assets: readonly Asset[];
  children: (asset: Asset) => ReactNode;
}): ReactNode {
  return (
    <ul className="chores" aria-label={label}>
      {assets.map((asset) => (
        <li key={asset.id} aria-label={asset.name}>
          {asset.holding?.nft ? (
            <span>{asset.name}</span>
          ) : (
            <Amount value={asset.amount} token={asset.unit} />
          )}
          {asset.holding?.frozen ? (
            <Badge tone="quiet">Cannot move</Badge>
          ) : (
            asset.amount > 0n && children(asset)
          )}
        </li>
      ))}
    </ul>
  );
}

function FromWallet(bringing: Bringing): ReactNode {
  return (
    <AssetList label="In your wallet" assets={useAssets(bringing.wallet.address)}>
      {(asset) => (
        <DialogButton compact label="Move in" title={`Move ${asset.name} in`}>
          <BringForm asset={asset} {...bringing} />
        </DialogButton>
      )}
    </AssetList>
  );
}

function Immovable(): ReactNode {
  const { programs } = useTrine().deployment;
  const names = useGameNames();
  const bound = [
    programs.stargrid && `a ${names.stargrid} Driver, and the stakes that it has made`,
    programs.zodiac && `${names.zodiac} eggs and props (the card that hatches can move)`,
  ].filter(Boolean);
  return (
    <Hint>
      {bound.length > 0 &&
        `These belong to one address for good, and cannot move in or out: ${bound.join('; ')}. `}
      What a game holds for you can move once you <Link href="/exit">take it out</Link>.
    </Hint>
  );
}

export function Assets({ pass }: { pass: Address }): ReactNode {
  const { wallet, choose } = useWalletState();
  const bring = wallet ? (
    <DialogButton compact label="Move in from my wallet">
      <FromWallet wallet={wallet} pass={pass} />
    </DialogButton>
  ) : (
    <Button compact onClick={choose}>
      Move in from a wallet
    </Button>
  );
  return (
    <Panel title="Assets" actions={bring}>
      <AssetList label="In your pass" assets={useAssets(pass)}>
        {(asset) => (
          <DialogButton compact label="Move out" title={`Move ${asset.name} out`}>
            <SendForm asset={asset} />
          </DialogButton>
        )}
      </AssetList>
      <Immovable />
    </Panel>
  );
}
