import { type Page, expect } from '@playwright/test';
import type { Address, KeyPairSigner } from '@solana/kit';
import { type Stack, until } from '@trine/demo';
import { chainTime, rules, tokenBalance } from '@trine/sdk';
import * as market from '@trine/sdk/market';
import * as modragon from '@trine/sdk/modragon';
import * as zodiac from '@trine/sdk/zodiac';
import { send } from './collector';
import { act } from './fixtures';

/** Another player on the market for one kind of item, with prices in whole tokens. */
export async function trader({ trine }: Stack, signer: KeyPairSigner, kind: market.ItemKind) {
  const { token } = await market.fetchTerms(trine, kind);
  const units = (whole: number) => rules.baseUnits(BigInt(whole), token.decimals);
  const listingOf = async (id: Address) => (await market.findListings(trine, kind, { id }))[0]!;
  const held = (wallet: Address = signer.address) => market.fetchSellable(trine, wallet, kind);
  return {
    units,
    held,
    ids: async (wallet?: Address) => (await held(wallet)).map(({ id }) => id),
    balance: (wallet: Address) => tokenBalance(trine, wallet, token),
    list: (item: market.Item, price: number) =>
      send(market.listItem(trine, { signer, item, price: units(price) })),
    reprice: async (id: Address, price: number) =>
      send(
        market.repriceItem(trine, { signer, listing: await listingOf(id), price: units(price) }),
      ),
    buy: async (id: Address) =>
      send(market.buyItem(trine, { signer, listing: await listingOf(id) })),
    offer: async (wanted: market.Wanted, price: number) => {
      const expiresAt = (await chainTime(trine)) + 3_600n;
      return send(market.makeOffer(trine, { signer, wanted, price: units(price), expiresAt }));
    },
    /** Cancels this player's highest offer. */
    cancel: async () => {
      const [offer] = await market.findOffers(trine, kind, { buyer: signer.address });
      return send(market.cancelOffer(trine, { signer, offer: offer! }));
    },
    /** Sells `item` to the highest offer of `buyer`. */
    accept: async (buyer: Address, item: market.Item) => {
      const [offer] = await market.findOffers(trine, kind, { buyer });
      return send(market.acceptOffer(trine, { signer, offer: offer!, item }));
    },
  };
}

export async function buyEggs({ trine }: Stack, signer: KeyPairSigner, ...sales: number[]) {
  await Promise.all(sales.map((sale) => send(modragon.buyEgg(trine, { signer, sale }))));
}

/** Waits out any egg up to a Rare one. */
export async function hatchAll(stack: Stack, ...wallets: Address[]) {
  await stack.skipTime(8 * 86_400 + 60);
  for (const wallet of wallets)
    await until(
      'the eggs to hatch',
      async () => (await modragon.fetchWalletDraws(stack.trine, wallet)).length === 0,
    );
}

/** A new wallet with one card. */
export async function hatchCard(stack: Stack) {
  const { trine } = stack;
  const { signer, claim } = await stack.newClaimant();
  await send(zodiac.claimAirdrop(trine, { signer, claim }));
  await send(
    zodiac.incubate(trine, { signer, egg: await zodiac.eggAddress(trine, signer.address) }),
  );
  await stack.skipTime(3 * 86_400);
  const card = await until(
    'a card to hatch',
    async () => (await market.fetchSellable(trine, signer.address, 'card'))[0],
  );
  return { seller: signer, card };
}

/** The tile in the market that shows this price. */
export function tileAt(page: Page, price: string) {
  return page.getByRole('article').filter({ has: page.getByText(price, { exact: true }) });
}

/** Names a price in the open form, and lists at it. */
export async function listAt(page: Page, price: string) {
  const field = page.getByRole('textbox', { name: 'Price' });
  await expect(field).toHaveValue('');
  await field.fill(price);
  await act(page, 'List it');
}
