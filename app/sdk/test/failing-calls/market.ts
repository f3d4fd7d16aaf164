import type { Address, KeyPairSigner } from '@solana/kit';
import * as sdk from '@trine/sdk';
import * as market from '@trine/sdk/market';
import * as modragon from '@trine/sdk/modragon';
import type { Sweep } from './sweep';

/** `seller` has `card` in their wallet. */
export async function marketStory(sweep: Sweep, seller: KeyPairSigner, card: Address) {
  const { trine, stack, read, act, refused } = sweep;
  const [game, buyer] = ['modragon', await stack.newWallet()] as const;
  const studio = { game, signer: stack.authority };
  const purchase = await modragon.buyEgg(trine, { signer: seller, sale: 0 });
  await purchase.send();

  for (const ref of [
    { kind: 'egg', id: purchase.mint },
    { kind: 'card', id: card },
  ] as const) {
    const item = await read(market.fetchItem, ref);
    const listed = async () => (await read(market.findListings, ref.kind, ref))[0]!;
    await act(market.listItem, { signer: seller, item, price: 500n });
    await act(market.repriceItem, { signer: seller, listing: await listed(), price: 400n });
    if (item.kind === 'egg') {
      const { address, seller, price, token } = await listed();
      const listing = await sdk.fetchAccount(trine, market.accounts.listing, address);
      const entry = { kind: item.kind, asset: item.id, seller, price, token, listing };
      await read(market.listingsFrom, [{ ...entry, state: item.nft }]);
    }
    await act(market.buyItem, { signer: buyer, listing: await listed() });

    const expiresAt = (await sdk.chainTime(trine)) + 3_600n;
    await act(market.makeOffer, { signer: seller, item, price: 300n, expiresAt });
    await act(market.makeOffer, {
      signer: seller,
      wanted: { kind: ref.kind },
      price: 1n,
      expiresAt,
    });
    const [offer, low] = await read(market.findOffers, ref.kind);
    await act(market.acceptOffer, { signer: buyer, offer: offer!, item });
    if (ref.kind === 'egg') await read(sdk.listExitSteps, seller.address, { games: [game] });
    await act(market.cancelOffer, { signer: seller, offer: low! });
    for (const claim of (await read(market.fetchPosition, seller.address, [ref.kind])).claims) {
      await act(market.collect, { signer: seller, claim });
    }
    await (await market.listItem(trine, { signer: seller, item, price: 1n })).send();
    await act(market.delistItem, { signer: seller, listing: await listed() });
    await read(market.fetchRecentTrades, ref.kind, 1);
  }
  for (const kind of market.ITEM_KINDS) {
    await read(market.fetchTerms, kind);
    await read(market.fetchSellable, seller.address, kind);
  }
  await read(market.fetchPosition, seller.address);

  await read(market.fetchMaybeMarketConfig);
  await read(market.fetchMaybeStall, game);
  await read(market.fetchStallBooks);
  await read(market.fetchRoyaltyRecipient, game);
  await refused('NotUpgradeAuthority', market.initializeMarket, { signer: buyer });
  await refused('NotAuthority', market.openStall, { game, signer: buyer });
  await refused('NoRoyalties', market.claimRoyalties, studio);
  await act(market.withdrawMarketFees, { ...studio, amount: 1n });
  await act(market.setMarketPaused, { ...studio, paused: false });
  await act(market.nominateMarketAuthority, { ...studio, nominee: buyer.address });
  await act(market.acceptMarketAuthority, { signer: buyer });
}
