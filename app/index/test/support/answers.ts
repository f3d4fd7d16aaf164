// Every route, against what the SDK reads from the chain itself.

import { type Address, getAddressEncoder, isSome, type Signature } from '@solana/kit';
import type { Stack } from '@trine/demo';
import type { Index } from '@trine/index';
import * as sdk from '@trine/sdk';
import {
  ASSET_KINDS,
  CATALOGS,
  decodeEvent,
  type Flow,
  type IndexedEvent,
} from '@trine/sdk/indexed';
import * as market from '@trine/sdk/market';
import * as modragon from '@trine/sdk/modragon';
import * as stargrid from '@trine/sdk/stargrid';
import * as zodiac from '@trine/sdk/zodiac';
import { expect, test } from 'vitest';
import { all, ask } from './indexes';
import type { Cast } from './play';

const sum = (values: readonly (bigint | string)[]) =>
  values.reduce<bigint>((a, b) => a + BigInt(b), 0n);
const byText = (a: string, b: string) => Number(a > b) - Number(a < b);
const ranked = (rows: (readonly [Address, bigint])[]) =>
  rows
    .sort(([a, x], [b, y]) => Number(y - x) || byText(a, b))
    .map(([subject, score]) => [subject, String(score)]);
const decoded = ({ program, data }: IndexedEvent) =>
  decodeEvent(program, Uint8Array.from(Buffer.from(data, 'base64')));
const asText = (value: unknown) =>
  JSON.stringify(value, (_, it: unknown) => (typeof it === 'bigint' ? String(it) : it));
const dayName = (time: bigint) => new Date(Number(time) * 1_000).toISOString().slice(0, 10);

/** Every successful transaction of the programs, with its events. */
export async function chainHistory(trine: sdk.Trine) {
  const found = new Map<
    Signature,
    { signature: Signature; time: bigint; events: sdk.TrineEvent[] }
  >();
  for (const program of sdk.PROGRAMS) {
    const entries = await trine.rpc.getSignaturesForAddress(sdk.programOf(trine, program)).send();
    for (const { signature, blockTime } of entries.filter(
      (it) => !it.err && !found.has(it.signature),
    )) {
      found.set(signature, {
        signature,
        time: blockTime!,
        events: await sdk.fetchEvents(trine, signature),
      });
    }
  }
  return [...found.values()];
}

export function answersEqualTheChain(
  index: Index,
  { trine, chain }: Stack,
  cast: Cast,
  history: Awaited<ReturnType<typeof chainHistory>>,
) {
  const events = history.flatMap(({ events }) => events);
  const token = (symbol: string) => sdk.tokenBySymbol(trine, symbol).address;
  async function programAccounts(program: sdk.Program) {
    const config = { commitment: 'confirmed', encoding: 'base64' } as const;
    const found = await chain.rpc.getProgramAccounts(sdk.programOf(trine, program), config).send();
    return found
      .map(({ pubkey, account }) => ({
        address: pubkey,
        lamports: String(account.lamports),
        data: account.data[0],
      }))
      .sort((a, b) => byText(a.address, b.address));
  }

  test('accounts, by kind, by filter and by address', async () => {
    for (const program of sdk.PROGRAMS) {
      const real = await programAccounts(program);
      const found = [];
      for (const { name: kind } of Object.values(CATALOGS[program].accounts)) {
        found.push(...(await all(index, 'scan', { program, kind }, 5)));
      }
      expect(real.length).toBeGreaterThan(0);
      expect(found.sort((a, b) => byText(a.address, b.address))).toMatchObject(real);
      const addresses = [cast.wallets[0]!, ...real.slice(0, 99).map(({ address }) => address)];
      expect((await ask(index, 'accounts', { addresses })).items).toMatchObject([
        null,
        ...real.slice(0, 99),
      ]);
    }
    const { cardOffsets } = CATALOGS.zodiac;
    const cards = await zodiac.findCards(trine);
    const scanned = async (...filters: string[]) =>
      (await all(index, 'scan', { program: 'zodiac', kind: 'Card', filters })).map(
        (it) => it.address,
      );
    const those = (test: (card: zodiac.Card) => boolean) =>
      cards
        .filter(({ data }) => test(data))
        .map(({ address }) => address)
        .sort();
    const [{ data: card }] = cards as [sdk.Nft<zodiac.Card>];
    const owner = Buffer.from(getAddressEncoder().encode(card.owner)).toString('hex');
    expect(await scanned(`${cardOffsets.owner}:${owner}`)).toEqual(
      those((it) => it.owner === card.owner),
    );
    expect(await scanned(`${cardOffsets['state.place']}:01`)).toEqual(
      those((it) => !!zodiac.seatingOf(it)),
    );
    const { sign } = card.state.stats;
    expect(await scanned(`${cardOffsets['state.stats.sign']}:0${sign.toString(16)}`)).toEqual(
      those((it) => it.state.stats.sign === sign),
    );
  });

  test("a wallet's state", async () => {
    const everything = (await Promise.all(sdk.PROGRAMS.map(programAccounts))).flat();
    const passes = (await programAccounts('pass')).map(({ address }) => address);
    for (const wallet of cast.wallets) {
      const bytes = Buffer.from(getAddressEncoder().encode(wallet));
      const rounds = await Promise.all(
        sdk.GAMES.map((game) => sdk.findAccounts(trine, CATALOGS[game].accounts.round)),
      );
      const fields = await sdk.findAccounts(trine, CATALOGS.zodiac.accounts.field);
      // These name it, but belong to a pass or to everyone.
      const shared = [...passes, ...[...rounds.flat(), ...fields].map(({ address }) => address)];
      const naming = everything
        .filter(
          ({ address, data }) =>
            Buffer.from(data, 'base64').includes(bytes) && !shared.includes(address),
        )
        .map(({ address }) => address);
      const { items, next } = await ask(index, 'wallet', { wallet, limit: 1_000 });
      expect([items.map(({ address }) => address), next]).toEqual([naming.sort(), null]);
    }
    const ofPass = await all(index, 'wallet', { wallet: cast.pass });
    expect(ofPass.map(({ kind }) => kind).sort()).toEqual(['Keys', 'Player', 'Session']);
  });

  test('listings, with sorts and filters', async () => {
    for (const kind of ASSET_KINDS) {
      const real = (await market.findListings(trine, kind)).filter(({ blocked }) => !blocked);
      const rows = real
        .map(({ item, seller, price, token }) => ({
          asset: item.id,
          seller,
          price: String(price),
          token: token.address,
        }))
        .sort((a, b) => Number(a.price) - Number(b.price) || byText(a.asset, b.asset));
      expect(await all(index, 'listings', { kind })).toMatchObject(rows);
      const { listed, floor } = await ask(index, 'market', { kind });
      expect([listed, floor?.amount]).toEqual([rows.length, rows[0]?.price]);
    }
    const eggs = await market.findListings(trine, 'egg');
    expect(eggs.map(({ blocked }) => blocked === null).sort()).toEqual([false, true]);
    const dragons = (await market.findListings(trine, 'dragon')).flatMap(
      ({ item, price, seller }) =>
        item.kind === 'dragon'
          ? { id: item.id, price, seller, ...modragon.dragonOf(item.nft.data) }
          : [],
    );
    expect(dragons.length).toBeGreaterThanOrEqual(3);
    const found = async (params: object) =>
      (await all(index, 'listings', { kind: 'dragon', ...params })).map(({ asset }) => asset);
    const by = (score: (it: (typeof dragons)[number]) => number) =>
      dragons.toSorted((a, b) => score(b) - score(a) || byText(a.id, b.id));
    const ids = (list: typeof dragons) => list.map(({ id }) => id);
    expect(await found({ sort: '-price' })).toEqual(ids(by((it) => Number(it.price))));
    expect(await found({ sort: '-power' })).toEqual(ids(by((it) => it.ability)));
    expect(await found({ sort: '-level' })).toEqual(ids(by((it) => it.level)));
    expect(await found({ sort: '-value' })).toEqual(ids(by((it) => it.ability / Number(it.price))));
    const cheapest = by((it) => -Number(it.price));
    const { form, price, seller, ability } = cheapest.at(-1)!;
    const filters: [object, (it: (typeof dragons)[number]) => boolean][] = [
      [{ traits: ['quality:2'] }, (it) => it.quality === modragon.Quality.Rare],
      [{ traits: ['quality:2..', 'level:..1'] }, (it) => it.quality >= modragon.Quality.Rare],
      [
        { traits: [`elements:${form.main}`] },
        (it) => modragon.rules.formElements(it.form).includes(form.main),
      ],
      [{ minPrice: String(price) }, (it) => it.price >= price],
      [{ maxPrice: String(price - 1n) }, (it) => it.price < price],
      [{ minPower: String(ability) }, (it) => it.ability >= ability],
      [{ seller }, (it) => it.seller === seller],
      [{ notSeller: seller }, (it) => it.seller !== seller],
    ];
    for (const [params, passes] of filters) {
      expect(await found(params), JSON.stringify(params)).toEqual(ids(cheapest.filter(passes)));
    }
    const page = await ask(index, 'listings', { kind: 'dragon', limit: 1 });
    expect([page.total, page.accounts.map(({ kind }) => kind)]).toEqual([
      dragons.length,
      ['Creature', 'Listing'],
    ]);
  });

  test('offers', async () => {
    const now = await sdk.chainTime(trine);
    for (const kind of ASSET_KINDS) {
      const real = (await market.findOffers(trine, kind))
        .sort((a, b) => Number(b.price - a.price) || byText(a.address, b.address))
        .map((it) => ({
          account: it.address,
          buyer: it.buyer,
          asset: it.id,
          price: String(it.price),
          token: it.token.address,
          expiresAt: Number(it.expiresAt),
        }));
      const open = real.filter(({ expiresAt }) => expiresAt > now);
      expect(await all(index, 'offers', { kind })).toMatchObject(open);
      if (kind !== 'dragon') continue;
      const [{ item }] = (await market.findListings(trine, kind)) as [market.Listing];
      expect(open.length).toBeGreaterThan(0);
      expect(await all(index, 'offers', { asset: item.id })).toMatchObject(open);
    }
  });

  test('leaderboards, fields and regions', async () => {
    const cards = await zodiac.findCards(trine);
    const attack = ({ data }: (typeof cards)[number]) => data.state.stats.attackMilli;
    const cells = await sdk.findAccounts(trine, stargrid.accounts.cell);
    const boards = {
      cards: cards.map((it) => [it.mint, attack(it)] as const),
      collectors: [...new Set(cards.map(({ data }) => data.owner))].map(
        (owner) =>
          [owner, sum(cards.filter(({ data }) => data.owner === owner).map(attack))] as const,
      ),
      drivers: (await stargrid.fetchAllPlayers(trine)).map(
        ({ data }) => [data.wallet, data.state.driverSize] as const,
      ),
      counters: (await sdk.findAccounts(trine, stargrid.accounts.counter)).map(
        ({ data }) => [data.mint, data.state.size] as const,
      ),
      planets: cells.flatMap(({ address, data }) =>
        isSome(data.planet) ? [[address, data.planet.value.size] as const] : [],
      ),
      dragons: (await sdk.findAccounts(trine, modragon.accounts.creature)).flatMap(({ data }) =>
        isSome(data.dragon) ? [[data.mint, BigInt(data.dragon.value.ability)] as const] : [],
      ),
      ranchers: (await sdk.findAccounts(trine, modragon.accounts.player)).map(
        ({ data }) => [data.owner, sum(data.ranch.abilities)] as const,
      ),
    };
    for (const [board, rows] of Object.entries(boards)) {
      const found = await all(index, 'leaderboard', { board: board as keyof typeof boards });
      expect(
        found.map(({ subject, score }) => [subject, score]),
        board,
      ).toEqual(ranked(rows));
    }
    for (const field of zodiac.FIELDS) {
      const seated = await zodiac.findCards(trine, { place: 'field', field });
      const found = await all(index, 'field', { field }, 1);
      expect(found.map(({ subject, score }) => [subject, score])).toEqual(
        ranked(seated.map((it) => [it.mint, attack(it)])),
      );
    }
    for (const region of stargrid.regionsOf(stargrid.areaAround({ q: 0, s: 0 }, 4))) {
      const real = await stargrid.fetchRegion(trine, region);
      const { items, occupants } = await ask(index, 'region', region);
      const decoder = stargrid.generated.getCellDecoder();
      expect(
        items
          .map(({ data }) => asText(decoder.decode(Uint8Array.from(Buffer.from(data, 'base64')))))
          .sort(),
      ).toEqual(real.map(asText).sort());
      const standing = await stargrid.fetchOccupants(trine, real);
      const players = await Promise.all(
        standing.map(({ wallet }) => stargrid.playerAddress(trine, wallet)),
      );
      expect(occupants.map(({ address }) => address).sort()).toEqual(
        [...players, ...standing.map(({ counter }) => counter.address)].sort(),
      );
    }
  });

  test('the history of a wallet, an NFT, a field and a planet', async () => {
    const { Willful } = zodiac.FieldKind;
    const subjects: [Address, string][] = [
      ...[...cast.wallets, cast.pass, cast.recycledCard].map((it): [Address, string] => [
        it,
        `"${it}"`,
      ]),
      [await zodiac.fieldAddress(trine, Willful), `"field":${Willful}`],
      [await stargrid.cellAddress(trine, { q: 3, s: 0 }), '"hex":{"q":3,"s":0}'],
    ];
    for (const [address, mention] of subjects) {
      const found = await all(index, 'history', { address }, 7);
      const real = events.filter(({ data }) => asText(data).includes(mention));
      expect(real.length).toBeGreaterThan(1);
      expect(found.map((it) => asText(decoded(it))).sort()).toEqual(real.map(asText).sort());
      expect(found.map(({ slot }) => slot)).toEqual(
        found.map(({ slot }) => slot).sort((a, b) => b - a),
      );

      const [{ program, name }, { id: since }] = [found[0]!, found.at(-1)!];
      expect(await all(index, 'history', { address, program, names: [name] })).toMatchObject(
        found.filter((it) => it.program === program && it.name === name).map(({ id }) => ({ id })),
      );
      expect(await all(index, 'history', { address, since }, 20)).toEqual(found.slice(0, -1));
    }
    expect((await ask(index, 'history', { address: cast.recycledCard })).startsAt).toBeNull();
  });

  test('what the parameters allow but the games lack is refused by name', async () => {
    const [address] = cast.wallets as [Address];
    const refused: [Promise<unknown>, string][] = [
      [ask(index, 'scan', { program: 'pass', kind: 'Card' }), 'kind must be an account of'],
      [ask(index, 'history', { address, names: ['Nothing'] }), 'names has Nothing'],
      [ask(index, 'listings', { kind: 'card', traits: ['star:1'] }), 'traits of a card are'],
      [ask(index, 'listings', { kind: 'card', traits: ['level:3..2'] }), 'least level before'],
    ];
    await Promise.all(
      refused.map(([answer, cause]) =>
        expect(answer).rejects.toMatchObject({
          status: 400,
          message: expect.stringContaining(cause),
        }),
      ),
    );
    // The largest values that pass the checks fit their columns.
    const [most, tie] = ['9'.repeat(20), `.${address}`];
    const traits = ['level:9999999999', 'luck:9999999999..'];
    const extremes = [
      ask(index, 'listings', {
        kind: 'counter',
        minPrice: most,
        minPower: most,
        traits,
        sort: '-value',
        after: most + most + tie,
      }),
      ask(index, 'work', { game: 'zodiac', chore: 'draw', after: '9'.repeat(18) + tie }),
      ask(index, 'inbox', { wallet: address, since: String(2n ** 63n - 1n) }),
      ask(index, 'scan', { program: 'zodiac', kind: 'Card', filters: ['9999999:00'] }),
      ask(index, 'region', { q: -32_768, s: 32_767 }),
    ];
    for (const { items } of await Promise.all(extremes)) expect(items).toEqual([]);
  });

  test('what an address is', async () => {
    const [wallet] = cast.wallets as [Address];
    const [card] = await zodiac.findCards(trine);
    const known: [Address, string, boolean][] = [
      [wallet, 'wallet', false],
      [card!.mint, 'card', false],
      [cast.recycledCard, 'card', true],
      [await stargrid.driverMintAddress(trine, wallet), 'driver', false],
      [await stargrid.cellAddress(trine, { q: 3, s: 0 }), 'planet', false],
      [await zodiac.fieldAddress(trine, zodiac.FieldKind.Willful), 'field', false],
      [token('WATER'), 'unknown', false],
    ];
    for (const [address, kind, burned] of known) {
      expect(await ask(index, 'identity', { address })).toMatchObject({ kind, burned });
    }
  });

  test('sales and their volume', async () => {
    const trades = [];
    for (const { events, time } of history) {
      trades.push(
        ...(await market.tradesIn(trine, events)).map((it) => ({ ...it, day: dayName(time) })),
      );
    }
    for (const kind of ASSET_KINDS) {
      const real = trades.filter((it) => it.kind === kind);
      const found = await all(index, 'sales', { kind });
      expect(
        found.map((it) => asText([it.asset, it.seller, it.buyer, it.price, it.fee])).sort(),
      ).toEqual(real.map((it) => asText([it.id, it.seller, it.buyer, it.price, it.fee])).sort());
      expect(real.length).toBeGreaterThanOrEqual(kind === 'egg' ? 1 : 2);
      const days = [...new Set(real.map(({ day }) => day))].sort().map((day) => {
        const prices = real.filter((it) => it.day === day).map(({ price }) => Number(price));
        const [volume, low, high] = [
          sum(prices.map(BigInt)),
          Math.min(...prices),
          Math.max(...prices),
        ].map(String);
        return { day, sales: prices.length, volume, low, high };
      });
      expect((await ask(index, 'market', { kind, days: 90 })).days).toMatchObject(days);
    }
  });

  test('the inbox', async () => {
    const [ann, ben, cat, dan] = cast.wallets as [Address, Address, Address, Address];
    const inbox = (wallet: Address) => all(index, 'inbox', { wallet });
    const has = async (wallet: Address, notice: object) => {
      expect(await inbox(wallet)).toContainEqual(expect.objectContaining(notice));
    };
    const { wallet, by, amount } = cast.outbid;
    await has(wallet, {
      kind: 'outbid',
      who: by,
      amounts: [{ token: token('MST'), amount: String(amount) }],
    });
    await has(dan, { kind: 'evicted' });
    await has(cat, {
      kind: 'sold',
      who: dan,
      name: 'CardSold',
      amounts: [{ token: token('MST'), amount: '95000' }],
    });
    await has(cat, {
      kind: 'sold',
      name: 'PlanetSold',
      amounts: [{ token: token('WATER'), amount: '95000' }],
    });
    await has(cat, {
      kind: 'bought',
      name: 'Sold',
      amounts: [{ token: token('GEM'), amount: '200000' }],
    });

    const [{ spoils }] = sdk.eventsNamed(events, 'stargrid', 'AttackSettled') as [
      sdk.GameEvents['stargrid']['AttackSettled'],
    ];
    const loot = isSome(spoils) ? Object.values(spoils.value.loot).filter((it) => it > 0n) : [];
    const fights = (await inbox(ben)).filter(({ checkable }) => checkable);
    const attack = fights.find(({ name }) => name === 'AttackSettled');
    expect(attack).toMatchObject({ who: ann, kind: isSome(spoils) ? 'defeated' : 'attacked' });
    expect(attack?.amounts.map(({ amount }) => amount)).toEqual(loot.map(String));
    const real = sdk.eventsNamed(events, 'zodiac', 'FightSettled');
    expect(fights).toHaveLength(
      1 + real.filter(({ fight }) => isSome(fight) && fight.value.opponentOwner === ben).length,
    );
    for (const { signature } of fights)
      await expect(sdk.checkResult(trine, signature)).resolves.toBeDefined();
  });

  test("the keeper's work", async () => {
    const now = await sdk.chainTime(trine);
    const due = async (game: sdk.Game, chore: 'draw' | 'settle' | 'evict') =>
      (await all(index, 'work', { game, chore })).map(({ account }) => account).sort();
    const { backlog } = await ask(index, 'report', {});
    for (const game of sdk.GAMES) {
      const draws = (await sdk.pendingDraws(trine, game)).filter(({ draw }) => draw.readyAt <= now);
      expect(await due(game, 'draw')).toEqual(draws.map(({ address }) => address).sort());
      expect(backlog).toContainEqual(
        expect.objectContaining({ game, chore: 'draw', due: draws.length }),
      );
    }
    const { moment } = await stargrid.fetchWorld(trine);
    const players = (await stargrid.fetchAllPlayers(trine)).filter(({ data }) =>
      isSome(data.state.session),
    );
    const those = (test: (state: stargrid.Player['state']) => boolean) =>
      players
        .filter(({ data }) => test(data.state))
        .map(({ address }) => address)
        .sort();
    expect(await due('stargrid', 'settle')).toEqual(
      those((it) => stargrid.rules.settleDue(moment, it)),
    );
    expect(await due('stargrid', 'evict')).toEqual(
      those((it) => stargrid.rules.evictableAt(moment, it) <= now),
    );
    expect(
      [...(await due('stargrid', 'evict')), ...(await due('modragon', 'draw'))].length,
    ).toBeGreaterThan(1);
  });

  test("the report, against the programs' own books", async () => {
    const report = await ask(index, 'report', { days: 90 });
    const total = (
      flows: readonly Flow[],
      symbol: string,
      test: (flow: Flow) => boolean = () => true,
    ) =>
      sum(flows.filter((it) => it.token === token(symbol) && test(it)).map(({ amount }) => amount));

    const { books, vaults } = await zodiac.fetchSolvency(trine);
    const recycled = total(report.issued, 'MST', ({ source }) => source === 'recycling');
    expect(total(report.revenue, 'MST')).toBe(books.mst.treasury + books.mst.recycling + recycled);
    expect(total(report.issued, 'MST', ({ source }) => source === 'mining')).toBe(books.mine.paid);
    expect(report.mining?.holds).toBe(String(vaults.mining.holds));
    const { config } = await zodiac.fetchState(trine);
    expect(report.mining?.runwaySecs).toBe(
      String(
        zodiac.rules.miningRunwaySecs(
          books.mine,
          vaults.mining.holds,
          config.data.setup.terms,
          BigInt(report.time),
        ),
      ),
    );

    const isFee = ({ source }: Flow) => source === 'market fees';
    const fees = async (game: sdk.Game) =>
      (await market.fetchMaybeStall(trine, game))!.data.books.fees;
    expect(total(report.revenue, 'GEM', (it) => !isFee(it))).toBe(
      (await modragon.fetchTreasury(trine)).amount,
    );
    expect(total(report.revenue, 'GEM', isFee)).toBe(await fees('modragon'));
    const grid = (await stargrid.fetchWorld(trine)).books;
    expect(total(report.revenue, 'WATER')).toBe(
      (await fees('stargrid')) + grid.planetMarket.funds.fees,
    );
    expect([total(report.sinks, 'bLIGHT'), total(report.sinks, 'EARTH')]).toEqual([
      grid.burned.blight,
      grid.burned.earth,
    ]);
    for (const { address, symbol, test } of Object.values(trine.deployment.mints)) {
      const { amount } = (await trine.rpc.getTokenSupply(address).send()).value;
      expect(report.supply).toContainEqual({ token: address, amount });
      if (test || symbol.endsWith('-LP')) continue;
      expect(total(report.issued, symbol) - total(report.sinks, symbol), symbol).toBe(
        BigInt(amount),
      );
    }

    const cards = (await zodiac.findCards(trine)).length;
    expect(report.counts).toMatchObject({ card: cards, driver: 5, counter: 8, planet: 4, pass: 4 });
    const days = report.players.filter(({ players }) => players > 0);
    expect(days[0]).toMatchObject({
      players: 4,
      newPlayers: 4,
      byGame: { zodiac: 4, stargrid: 4, modragon: 4 },
    });
    expect(sum(days.map(({ newPlayers }) => BigInt(newPlayers)))).toBe(5n);
    expect(days[0]?.returned).toEqual({ day1: 2, day7: 3, day30: 2 });
    expect(report.players.at(-1)?.returned).toEqual({ day1: null, day7: null, day30: null });
  });
}
