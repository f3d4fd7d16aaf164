// NFTs and tokens as a wallet sees them: from the URI on chain to the JSON and the picture.

import { getBurnCheckedInstruction } from '@solana-program/token';
import type { Address, TransactionSigner } from '@solana/kit';
import { sharedStack, until } from '@trine/demo';
import * as sdk from '@trine/sdk';
import * as modragon from '@trine/sdk/modragon';
import * as stargrid from '@trine/sdk/stargrid';
import { expect, onTestFinished, test } from 'vitest';

import { newPilot } from '../../sdk/test/stargrid-support';
import { cradledEgg } from './support/eggs';

const stack = await sharedStack();
const { trine } = stack;

interface Json {
  name: string;
  description: string;
  image: string;
  external_url: string;
  attributes: { trait_type: string; value: unknown }[];
  properties: { files: { uri: string; type: string }[] };
}

/** Metaplex pads the name to 32 bytes and the URI to 200. */
async function onChain(mint: Address) {
  const [account] = await sdk.fetchRawAccounts(trine, [await sdk.metadataAddress(mint)]);
  const text = (from: number, bytes: number) =>
    Buffer.from(account!.data.slice(from, from + bytes))
      .toString()
      .replaceAll('\0', '');
  return { name: text(69, 32), uri: text(119, 200) };
}

async function jsonAt(uri: string) {
  const json = (await (await fetch(uri)).json()) as Json;
  const traits = Object.fromEntries(json.attributes.map((it) => [it.trait_type, it.value]));
  return { ...json, traits };
}

async function pngAt(url: string) {
  const response = await fetch(url);
  const bytes = Buffer.from(await response.arrayBuffer());
  expect(response.headers.get('content-type')).toBe('image/png');
  expect(bytes.toString('latin1', 1, 4)).toBe('PNG');
  return { bytes, cacheControl: response.headers.get('cache-control') };
}

async function newEgg() {
  const signer = await stack.newWallet();
  const buying = await modragon.buyEgg(trine, { signer, sale: 0 });
  await buying.send();
  return { signer, mint: buying.mint, ...(await onChain(buying.mint)) };
}

async function burn(signer: TransactionSigner, mint: Address) {
  const account = await sdk.tokenAccount(signer.address, sdk.nftToken(mint));
  const input = { account, mint, authority: signer, amount: 1, decimals: 0 };
  await sdk.actionOf(trine, signer, 'Burn', getBurnCheckedInstruction(input)).send();
}

test('an egg and its dragon differ in name, URI and image, and the chain agrees with the JSON', async () => {
  const { signer, mint, name, uri } = await newEgg();
  const egg = await jsonAt(uri);
  const pending = modragon.hatchDraw(trine, await modragon.fetchCreature(trine, mint))!;
  await stack.skipTo(pending.draw.readyAt);
  await sdk.finishDraw(trine, { signer, pending });
  const hatched = await onChain(mint);
  const dragon = await jsonAt(hatched.uri);

  expect.soft(dragon.image).not.toBe(egg.image);
  expect.soft(hatched.uri).not.toBe(uri);
  expect.soft([egg.name, dragon.name]).toEqual([name, hatched.name]);
  expect(`${name}, ${hatched.name}`).toMatch(/^Common egg, Common \w+ dragon$/);
  // Whoever kept the egg's addresses gets the dragon, but is not told to keep it.
  expect(await jsonAt(uri)).toEqual(dragon);
  const [old, current] = [await pngAt(egg.image), await pngAt(dragon.image)];
  expect(old.bytes.equals(current.bytes)).toBe(true);
  expect([old.cacheControl, current.cacheControl]).toEqual([
    'public, max-age=30',
    'public, max-age=31536000, immutable',
  ]);
});

test('an NFT has a PNG beside its SVG, and a page of its own', async () => {
  const { mint, uri } = await newEgg();
  const { image, properties, external_url } = await jsonAt(uri);
  expect.soft(external_url).toBe(`${stack.url}/item/modragon/${mint}`);
  expect(properties.files.map(({ type }) => type)).toEqual(['image/png', 'image/svg+xml']);
  expect(properties.files[0]!.uri).toBe(image);
  const { bytes } = await pngAt(image);
  expect(bytes.equals((await pngAt(uri.replace(/json$/, 'png'))).bytes)).toBe(true);
  for (const url of [properties.files[1]!.uri, uri.replace(/json$/, 'svg')]) {
    expect(await (await fetch(url)).text()).toMatch(/^<svg /);
  }
});

test("a Counter's traits have its rate, points and rest, and it warns against a wallet's burn", async () => {
  const { counter } = await newPilot(stack, stargrid.Element.Water);
  const { name, uri } = await onChain(counter);
  const json = await jsonAt(uri);
  expect(json.name).toBe(name);
  expect.soft(json.description).toMatch(/burn it in a wallet.*stake.*waiting/i);
  const { state } = (await stargrid.fetchCounter(trine, counter)).data;
  const { rate } = stargrid.rules.counterFigures((await stargrid.fetchWorld(trine)).moment, state);
  expect(json.traits).toMatchObject({ 'Rate (%)': Number(rate) / 1e4, Points: 0, Rest: 'Ready' });
});

test('a card and a Driver have one name, on chain and in the JSON, and a PNG', async () => {
  const pending = await cradledEgg(stack);
  await stack.skipTo(pending.draw.readyAt);
  const { events } = await sdk.finishDraw(trine, { signer: stack.authority, pending });
  const card = sdk.eventsNamed(events, 'zodiac', 'CardHatched')[0]!.mint;
  const signer = await stack.newWallet();
  await (await stargrid.createDriver(trine, { signer })).send();
  const driver = (await stargrid.fetchPlayer(trine, signer.address))!.data.driverMint;
  for (const mint of [card, driver]) {
    const { name, uri } = await onChain(mint);
    const json = await jsonAt(uri);
    expect(json.name).toBe(name);
    await pngAt(json.image);
  }
});

test('WATER and EARTH each have a logo', async () => {
  const logos = [];
  for (const symbol of ['WATER', 'EARTH']) {
    const { name, uri } = await onChain(sdk.tokenBySymbol(trine, symbol).address);
    const json = await jsonAt(uri);
    expect(json).toMatchObject({ name, symbol });
    logos.push((await pngAt(json.image)).bytes);
  }
  expect(logos[0]!.equals(logos[1]!)).toBe(false);
});

test('a burned egg answers as burned, and the keeper closes its draw', async () => {
  const { signer, mint, uri } = await newEgg();
  const alive = await jsonAt(uri);
  await burn(signer, mint);
  const burned = await jsonAt(uri);
  expect(burned.traits).toMatchObject({ Stage: 'Egg', Status: 'Burned' });
  expect(alive.traits).not.toHaveProperty('Status');
  expect(burned.image).not.toBe(alive.image);

  onTestFinished(() => stack.stopKeeper());
  await stack.startKeeper();
  const creature = () => modragon.fetchCreature(trine, mint);
  await until('the draw to close', async () => !modragon.hatchDraw(trine, await creature()));
  expect((await creature()).data.dragon.__option).toBe('None');
  expect(await jsonAt(uri)).toEqual(burned);
});
