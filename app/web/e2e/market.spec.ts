import { generateKeyPairSigner } from '@solana/kit';
import { until } from '@trine/demo';
import { nftPagePath, walletNfts } from '@trine/sdk';
import * as market from '@trine/sdk/market';
import * as modragon from '@trine/sdk/modragon';
import * as stargrid from '@trine/sdk/stargrid';
import { arrive } from '../../demo/src/games/stargrid/newcomer';
import { act, button, click, expect, openTab, review, shoot, sign, test } from './support';
import { send } from './support/collector';
import { buyEggs, hatchAll, hatchCard, listAt, tileAt, trader } from './support/market';
import { installAuthenticator, passOf } from './support/passkeys';
import { burnOutside } from './support/zodiac';

const { Quality } = modragon;

test('eggs and dragons trade by listing and by offer, and each has a page', async ({
  page,
  browser,
  stack,
  wallet,
}) => {
  test.setTimeout(400_000);
  const { trine } = stack;
  const [me, other] = [wallet.signer.address, await stack.newWallet(1_000_000n)];
  const [eggs, dragons] = [await trader(stack, other, 'egg'), await trader(stack, other, 'dragon')];
  const dialog = page.getByRole('dialog').last();
  const waiting = page.getByRole('region', { name: 'Waiting for you' });
  const yourListings = page.getByRole('region', { name: 'Your listings' });
  const figure = (name: string) => page.locator('.stats > div').filter({ hasText: name });
  await buyEggs(stack, other, 0, 0, 0, 2);
  await buyEggs(stack, wallet.signer, 0);
  const [mine] = await eggs.ids(me);

  await test.step('sell an egg from the nest, and collect', async () => {
    await page.goto('/modragon/dragons');
    await click(page, 'Sell');
    await page.getByRole('textbox', { name: 'Price' }).fill('100');
    await expect(dialog).toContainText('You get95 GEM');
    await shoot(page, 'market-sell-egg');
    await act(page, 'List it');
    await page.goto('/market/egg');
    await expect(yourListings).toContainText('100 GEM');
    await eggs.buy(mine!);
    await expect(waiting).toContainText('95 GEM');
    await expect(yourListings).toHaveCount(0);
    const before = await eggs.balance(me);
    await act(page, 'Collect');
    expect((await eggs.balance(me)) - before).toBe(eggs.units(95));
  });

  const stale = await test.step('buy an egg, but not one whose result could be known', async () => {
    const [first, second] = (await eggs.held()).filter(
      ({ id, name }) => name === 'Common egg' && id !== mine,
    );
    await eggs.list(first!, 120);
    await eggs.list(second!, 130);
    await tileAt(page, '120 GEM').getByRole('button').click();
    await act(page, 'Buy this egg');
    expect(await eggs.ids(me)).toEqual([first!.id]);
    await tileAt(page, '130 GEM').getByRole('button').click();
    await hatchAll(stack, me, other.address);
    await expect(button(page, 'Buy this egg')).toHaveAccessibleDescription(/has hatched/);
    await expect(dialog).toContainText('Breedings used');
    await click(page, 'Close');
    await expect(page.getByText('Nobody else is selling')).toBeVisible();
    await expect(figure('Listed')).toHaveText('Listed0');
    return second!.id;
  });
  const listing =
    await test.step("the page of a listed egg's dragon names its seller", async () => {
      const hatched = await until('the listed egg to hatch', async () =>
        (await market.findListings(trine, 'egg', { id: stale })).find(
          ({ item }) => item.kind === 'dragon',
        ),
      );
      await page.goto(nftPagePath('modragon', stale));
      await expect(page.getByRole('main')).toContainText(`Seller${other.address.slice(0, 4)}`);
      await expect(button(page, 'Buy this dragon')).toHaveAccessibleDescription(/hatched/);
      await openTab(page, 'Market');
      return hatched;
    });
  await send(market.delistItem(trine, { signer: other, listing }));

  const all = await dragons.held();
  const rare = all.find(({ name }) => name.startsWith('Rare'))!;
  const [cheap, spare] = all.filter((it) => it !== rare && it.id !== mine);

  await test.step('filter, see what a dragon adds, and buy at the price on screen', async () => {
    await dragons.list(rare, 900);
    await dragons.list(cheap!, 200);
    await openTab(page, 'Dragons');
    await expect(figure('Floor')).toContainText('200 GEM');
    await expect(page.getByRole('article')).toHaveCount(2);
    await shoot(page, 'market-dragons');
    await page.getByLabel('Quality').selectOption({ label: 'Rare' });
    await expect(page.getByRole('article')).toHaveCount(1);
    await page.getByRole('button', { name: rare.name }).click();
    await expect(dialog).toContainText('A new form. Stationed, it makes 1 Rare form. 2 more');
    await expect(dialog).toContainText('It can breed with your dragon.');
    await shoot(page, 'market-dragon');

    const flow = await review(page, 'Buy this dragon');
    await expect(flow.getByRole('heading', { name: rare.name })).toBeVisible();
    await dragons.reprice(rare.id, 950);
    const before = await dragons.balance(me);
    await click(page, 'Sign and send');
    await click(page, 'Try again');
    await expect(flow).toContainText('its price has gone from 900 GEM to 950 GEM');
    expect(await dragons.balance(me)).toBe(before);
    await sign(page);
    expect(before - (await dragons.balance(me))).toBe(dragons.units(950));
    expect(await dragons.ids(me)).toContain(rare.id);
  });

  await test.step('offer on traits, cancel, and collect what another offer bought', async () => {
    const offer = async () => {
      await click(page, 'Make an offer');
      await expect(dialog).toContainText('any Rare dragon');
      await dialog.getByLabel('Quality').selectOption({ label: 'Common' });
      await dialog.getByLabel('Your offer').fill('250');
      await expect(dialog).toContainText('You can buy now for 200 GEM, which is less.');
      await dialog.getByLabel('Your offer').fill('150');
    };
    const before = await dragons.balance(me);
    await offer();
    await dialog.getByLabel('Least level').fill('1x');
    await expect(button(page, 'Place the offer')).toBeDisabled();
    await dialog.getByLabel('Least level').fill('1');
    await shoot(page, 'market-offer');
    await act(page, 'Place the offer');
    const [made] = await market.findOffers(trine, 'dragon', { buyer: me });
    expect(made).toMatchObject({
      price: dragons.units(150),
      wanted: { quality: Quality.Common, minLevel: 1 },
    });
    await act(page, 'Cancel');
    expect(await dragons.balance(me)).toBe(before);

    await offer();
    await act(page, 'Place the offer');
    await dragons.accept(me, spare!);
    await expect(waiting).toContainText(spare!.name);
    await shoot(page, 'market-collect');
    await act(page, 'Collect');
    expect(await dragons.ids(me)).toContain(spare!.id);
  });

  await test.step('accept an offer with a dragon of my choice', async () => {
    await dragons.offer({ kind: 'dragon' }, 90);
    await page.getByRole('radio', { name: 'Offers' }).check();
    await click(page, 'Accept');
    await dragons.cancel();
    await expect(dialog).toContainText('This offer is no longer open');
    await click(page, 'Close');

    await dragons.offer({ kind: 'dragon' }, 80);
    await click(page, 'Accept');
    await expect(dialog.getByRole('article')).toHaveCount(3);
    await expect(button(page, 'Sell this dragon')).toHaveCount(0);
    await dialog.getByRole('button', { name: rare.name }).click();
    await expect(dialog).toContainText('This is less than half of the floor, which is 200 GEM.');
    await shoot(page, 'market-accept');
    const before = await dragons.balance(me);
    await act(page, 'Sell this dragon');
    expect((await dragons.balance(me)) - before).toBe(dragons.units(76));
    expect(await dragons.ids(me)).not.toContain(rare.id);
  });

  await test.step('recent sales', async () => {
    await page.getByRole('radio', { name: 'Sales' }).check();
    await expect(page.getByRole('table', { name: 'Recent sales' }).getByRole('row')).toContainText([
      'Price',
      '80 GEM',
      '150 GEM',
      '950 GEM',
    ]);
    await expect(figure('Last sale')).toContainText('80 GEM');
    await expect(page.getByRole('img', { name: /^Prices of dragons/ })).toBeVisible();
    await shoot(page, 'market-sales');
  });

  await test.step("an NFT's page, with no wallet", async () => {
    const visitor = await browser.newPage();
    const json = await fetch(`${stack.url}/nft/modragon/${cheap!.id}.json`);
    await visitor.goto(((await json.json()) as { external_url: string }).external_url);
    await expect(visitor.getByRole('heading', { level: 1 })).toHaveText(cheap!.name);
    await expect(visitor).toHaveTitle(`${cheap!.name} · MODragon · Trine`);
    await expect(visitor.getByTitle(other.address).first()).toBeVisible();
    await expect(visitor.getByRole('main')).toContainText('Price200 GEM');
    await expect(visitor.getByRole('region', { name: 'History' })).toContainText(/hatched/i);
    await shoot(visitor, 'nft-page');
    await click(visitor, 'Buy this dragon');
    await expect(visitor.getByRole('dialog', { name: 'Connect a wallet' })).toBeVisible();

    const held = await walletNfts(trine, modragon.CREATURE, other.address);
    await burnOutside(
      trine,
      other,
      held.find(({ mint }) => mint === mine)!,
    );
    await visitor.goto(stack.url + nftPagePath('modragon', mine!));
    await expect(visitor.getByText('This NFT has been burned.')).toBeVisible();
    await expect(visitor.getByRole('main').getByRole('button', { name: /offer|Buy/ })).toHaveCount(
      0,
    );
    await shoot(visitor, 'nft-burned');

    const stranger = (await generateKeyPairSigner()).address;
    for (const path of [`modragon/${stranger}`, 'modragon/<b>', `zodiac/${cheap!.id}`]) {
      await visitor.goto(`${stack.url}/item/${path}`);
      await expect(visitor.getByText('has no such NFT')).toBeVisible();
    }
    await visitor.close();
  });

  await test.step('offer on one NFT from its page, and list and delist my own', async () => {
    await page.goto(nftPagePath('modragon', cheap!.id));
    await click(page, 'Make an offer');
    await dialog.getByLabel('Your offer').fill('170');
    await act(page, 'Place the offer');
    await expect(page.getByRole('region', { name: 'Offers' })).toContainText('170 GEM for this');
    await dragons.accept(me, cheap!);
    await expect(page.getByRole('main')).toContainText('The market, until its buyer collects it');
    await page.goto('/modragon/market');
    await expect(dialog, 'the egg that I sold').toContainText('It is not in your wallet');
    await click(page, 'Continue');
    await act(page, 'Collect');

    await page.goto(nftPagePath('modragon', cheap!.id));
    await click(page, 'Sell');
    await listAt(page, '300');
    await click(page, 'Reprice');
    await page.getByRole('textbox', { name: 'Price' }).fill('310');
    await act(page, 'Set the price');
    await expect(page.getByRole('main')).toContainText('Price310 GEM');
    await act(page, 'Delist');
    expect(await dragons.ids(me)).toContain(cheap!.id);
  });
});

test('a Counter sells from the hangar, and a planet from the map', async ({
  page,
  stack,
  wallet,
}) => {
  const { trine } = stack;
  const [me, other] = [wallet.signer.address, await stack.newWallet()];
  const { Water: element } = stargrid.Element;
  const home = { q: -70, s: 30 };
  await Promise.all([
    arrive(trine, send, { signer: wallet.signer, element, counters: 2, hex: home }),
    arrive(trine, send, { signer: other, element, counters: 1, hex: { q: -76, s: 30 } }),
  ]);
  const counters = await trader(stack, other, 'counter');
  const planets = await trader(stack, other, 'planet');
  const [[counter], [mine], [theirs]] = await Promise.all([
    counters.ids(me),
    planets.ids(me),
    planets.held(),
  ]);

  await page.goto('/stargrid/hangar');
  await click(page, 'Sell');
  await expect(page.getByRole('dialog')).toContainText('Its stake is not sold with it.');
  await listAt(page, '2');
  await openTab(page, 'Map');
  await click(page, 'Sell it');
  await click(page, 'Sell');
  await listAt(page, '4');
  await expect(page.getByText('For sale at')).toBeVisible();
  await shoot(page, 'market-map');
  await click(page, 'Close');

  for (const signer of [wallet.signer, other])
    await send(stargrid.buyAtLeast(trine, { signer, element, amount: planets.units(6) }));
  await counters.buy(counter!);
  await planets.buy(mine!);
  await planets.list(theirs!, 3);
  await openTab(page, 'Market');
  const before = await planets.balance(me);
  await act(page, 'Collect');
  await page.getByRole('link', { name: 'Planets 1 to collect' }).click();
  await act(page, 'Collect');
  expect((await planets.balance(me)) - before).toBe((planets.units(6) * 95n) / 100n);

  await shoot(page, 'market-planets');
  await page.getByRole('button', { name: theirs!.name }).click();
  await expect(page.getByRole('dialog')).toContainText('WATER land next period');
  await shoot(page, 'market-planet');
  await act(page, 'Buy this planet');
  expect(await planets.ids(me)).toEqual([theirs!.id]);

  const [sold] = await counters.held();
  await counters.list(sold!, 5);
  await openTab(page, 'Counters');
  await page.getByLabel('Least level').fill('50');
  await expect(page.getByText('No Counter matches these filters')).toBeVisible();
  await page.getByLabel('Least level').fill('');
  await click(page, sold!.name);
  await shoot(page, 'market-counter');
  await act(page, 'Buy this Counter');
  expect(await counters.ids(me)).toEqual([counter]);

  const { driverMint } = (await stargrid.fetchPlayer(trine, me))!.data;
  await page.goto(nftPagePath('stargrid', driverMint));
  await expect(page.getByRole('heading', { level: 1 })).toContainText('Driver');
  await expect(page.getByRole('main')).toContainText('OwnerYou');
  await shoot(page, 'nft-driver');
});

test('a pass buys, offers, collects, lists and accepts, and each asks its owner once', async ({
  page,
  stack,
}) => {
  const breeder = await stack.newWallet();
  await buyEggs(stack, breeder, 0);
  const [first, second] = await Promise.all([hatchCard(stack), hatchCard(stack)]);
  const dragons = await trader(stack, breeder, 'dragon');
  const dragon = await until('the egg to hatch', async () => (await dragons.held())[0]);
  await dragons.list(dragon, 40);
  const [one, other] = [
    await trader(stack, first.seller, 'card'),
    await trader(stack, second.seller, 'card'),
  ];
  await one.list(first.card, 300);
  const device = await installAuthenticator(page);
  // A passkey needs a host name.
  const site = stack.url.replace('127.0.0.1', 'localhost');
  await page.goto(site);
  await click(page, 'Play now');
  await click(page, 'Play with a passkey');
  const pass = await passOf(page);
  const owner = async (name: string) => {
    const before = device.prompts;
    await act(page, name);
    expect(device.prompts - before, `prompts for ${name}`).toBe(1);
  };

  await page.goto(`${site}/market/dragon`);
  await tileAt(page, '40 GEM').getByRole('button').click();
  await expect(page.getByRole('dialog')).toContainText('You have no dragon to breed it with yet.');
  await owner('Buy this dragon');
  expect(await dragons.ids(pass)).toEqual([dragon.id]);

  await openTab(page, 'Cards');
  await tileAt(page, '300 MST').getByRole('button').click();
  await owner('Buy this card');
  await click(page, 'Make an offer');
  await page.getByLabel('Your offer').fill('250');
  await expect(page.getByRole('dialog')).toContainText('the weakest card can take this offer');
  await owner('Place the offer');
  await other.accept(pass, second.card);
  await expect(page.getByRole('region', { name: 'Waiting for you' })).toContainText(
    second.card.name,
  );
  await owner('Collect');
  expect((await one.ids(pass)).sort()).toEqual([first.card.id, second.card.id].sort());

  await page.goto(site + nftPagePath('zodiac', first.card.id));
  await click(page, 'Sell');
  await page.getByRole('textbox', { name: 'Price' }).fill('500');
  await owner('List it');
  await one.offer({ kind: 'card' }, 400);
  await click(page, 'Accept');
  await owner('Sell this card');
  await expect(page.getByRole('button', { name: 'Delist' })).toHaveCount(0);
  await openTab(page, 'Market');
  await expect(page.getByRole('region', { name: 'Credit' })).toContainText('380 MST');
  await expect(page.getByRole('region', { name: 'Your listings' })).toHaveCount(0);
});
