// Plays the stories that use every action of the SDK, with a sponsored pass as each player.

import { readFileSync } from 'node:fs';
import { containsBytes, type Instruction } from '@solana/kit';
import { type Stack, startStack } from '@trine/demo';
import * as sdk from '@trine/sdk';
import * as pass from '@trine/sdk/pass';
import * as zodiac from '@trine/sdk/zodiac';
import { afterAll, describe, expect, test } from 'vitest';
import { marketStory } from './failing-calls/market';
import { modragonStory } from './failing-calls/modragon';
import { stargridStory } from './failing-calls/stargrid';
import type { Sweep } from './failing-calls/sweep';
import { zodiacStory } from './failing-calls/zodiac';
import { ampleTerms, newPass, testSponsor, uncheckedClaim } from './pass-support';

type Build = (trine: sdk.Trine, ...args: unknown[]) => Promise<sdk.Action>;
interface IdlAccount {
  name: string;
  signer?: boolean;
  accounts?: IdlAccount[];
}

/** Instructions whose signer sets a game up, runs it or is paid its royalties. */
const STUDIOS =
  /^(authority|price_authority|operator)$|\.(create_collection|create_field|register_provider|claim_royalties|label_\w+)$/;
const LARGEST_AIRDROP_PROOF = 22;

const signersOf = (accounts: IdlAccount[]): string[] =>
  accounts.flatMap((it) => (it.accounts ? signersOf(it.accounts) : it.signer ? [it.name] : []));
const INSTRUCTIONS = [...sdk.GAMES, 'market' as const].flatMap((program) => {
  const idl = JSON.parse(
    readFileSync(new URL(`../../../idl/${program}.json`, import.meta.url), 'utf8'),
  ) as { instructions: (IdlAccount & { discriminator: number[] })[] };
  return idl.instructions.flatMap(({ name: short, discriminator, accounts = [] }) => {
    const [name, signers] = [`${program}.${short}`, signersOf(accounts)];
    const byPlayer = signers.length > 0 && ![name, ...signers].some((it) => STUDIOS.test(it));
    return byPlayer ? [{ program, name, discriminator: Uint8Array.from(discriminator) }] : [];
  });
});
const EVERYDAY = sdk.GAMES.flatMap((game) =>
  pass.everydayInstructionsOf(game).map((name) => `${game}.${name}`),
);

/** A world whose players are passes, as the stories take it, and what those passes have sent. */
async function passWorld() {
  const passkeys = Array.from({ length: 5 }, () => pass.softwarePasskey('play.example.com'));
  const addresses = { pass: pass.generated.PASS_PROGRAM_ADDRESS };
  const unborn = { deployment: { programs: {}, addresses } } as unknown as sdk.Trine;
  const listed = await Promise.all(passkeys.map(({ key }) => pass.passAddress(unborn, key)));
  const tree = zodiac.buildAirdropTree(listed);
  const real = await startStack({
    keeper: false,
    claimants: 0,
    settings: {
      zodiac: { airdrop: tree.root, tuning: { recycling_min_cards: 1 } },
      stargrid: { planet_sales: false, tuning: { raider_bps: 10_000 } },
    },
  });
  const { trine } = real;
  const { sponsor, signed } = await testSponsor(real);
  const player = async (passkey?: pass.SoftwarePasskey) =>
    (await newPass(real, sponsor, ampleTerms(trine), passkey)).signer;
  let claimed = 0;
  const stack = {
    ...real,
    newWallet: () => player(),
    async newClaimant() {
      const rank = ++claimed;
      const claim = { wallet: listed[rank - 1], rank, proof: tree.proofOf(rank) };
      return { signer: await player(passkeys[rank - 1]), claim };
    },
  } as unknown as Stack;

  const namesOf = (instructions: readonly Instruction[]) =>
    instructions.flatMap(({ programAddress, data }) =>
      INSTRUCTIONS.filter(
        ({ program, discriminator }) =>
          programAddress === sdk.programOf(trine, program) &&
          containsBytes(data!, discriminator, 0),
      ).map(({ name }) => name),
    );
  const [fitted, tooLarge] = [new Set<string>(), [] as string[]];
  async function build(fn: Build, args: unknown[]) {
    const action = await fn(trine, ...args);
    if (!pass.isPassSigner(action.payer)) return action;
    const { keys } = action.payer;
    const byOwner = [keys.owner, real.authority].map((owner) =>
      pass.passSigner(trine, { ...keys, owner, session: undefined }),
    );
    for (const payer of [action.payer, ...(await Promise.all(byOwner))]) {
      if (!sdk.fitsInTransaction({ ...action, payer })) tooLarge.push(action.label);
    }
    for (const name of namesOf(action.instructions)) fitted.add(name);
    return action;
  }
  const sweep = {
    trine,
    stack,
    read: (fn: Build, ...args: unknown[]) => fn(trine, ...args),
    run: (_: unknown, work: () => unknown) => work(),
    async act(fn: Build, ...args: unknown[]) {
      const action = await build(fn, args);
      return { ...action, ...(await action.send()) };
    },
    async refused(reason: string, fn: Build, ...args: unknown[]) {
      await expect((await build(fn, args)).send()).rejects.toMatchObject({ reason });
    },
  } as unknown as Sweep;

  /** The instructions that went through one of the pass's, and those of each such transaction. */
  const sentBy = (name: pass.PassInstruction['name']) =>
    signed
      .flatMap(({ instructions }) => instructions.map((it) => pass.readPassInstruction(trine, it)))
      .flatMap((read) => (read?.name === name ? [read.calls] : []));
  return { real, sweep, player, fitted, tooLarge, sentBy, namesOf };
}

const world = await passWorld();
afterAll(() => world.real.stop());

async function zodiacAndMarket(sweep: Sweep) {
  const { signer, spare } = await zodiacStory(sweep);
  await marketStory(sweep, signer, spare);
}

test.each([
  ['Zodiac, and then the market,', zodiacAndMarket],
  ['StarGrid', stargridStory],
  ['MODragon', modragonStory],
])('%s plays through a pass, and fits under a session, a passkey or a wallet', async (_, story) => {
  await story(world.sweep);
  expect(world.tooLarge.splice(0)).toEqual([]);
});

describe('afterwards', () => {
  test("every player's instruction has fitted a transaction", () => {
    const { fitted, sentBy, namesOf } = world;
    const sent = namesOf([...sentBy('execute_in_session'), ...sentBy('execute_approved')].flat());
    const missing = INSTRUCTIONS.filter(({ name }) => !fitted.has(name) && !sent.includes(name));
    expect(missing.map(({ name }) => name)).toEqual([]);
  });

  test('an owner was asked only for what no session can do', () => {
    const { sentBy, namesOf, real } = world;
    const isEveryday = (call: Instruction) => namesOf([call]).some((it) => EVERYDAY.includes(it));
    const inGames = ({ programAddress }: Instruction) => !programAddress.startsWith('AToken');
    const needless = sentBy('execute_approved').filter((it) =>
      it.filter(inGames).every(isEveryday),
    );
    expect(needless.map(namesOf)).toEqual([]);
    expect(sentBy('execute_in_session').length).toBeGreaterThan(50);
    expect(real.deployment.addresses.pass).toBe(pass.generated.PASS_PROGRAM_ADDRESS);
  });

  test('a claim from the largest airdrop reaches the game', async () => {
    const { real, player } = world;
    const { trine } = real;
    const signer = await player();
    await (await zodiac.buyProps(trine, { signer, prop: zodiac.Prop.Cradle })).send();
    const claim = await uncheckedClaim(
      trine,
      signer,
      Array.from({ length: LARGEST_AIRDROP_PROOF }, () => new Uint8Array(32)),
    );
    const action = sdk.actionOf(trine, signer, 'Claim', claim);
    await expect(action.send()).rejects.toMatchObject({ game: 'zodiac' });
    const byOwner = await pass.passSigner(trine, { ...signer.keys, session: undefined });
    expect(sdk.fitsInTransaction({ payer: byOwner, instructions: [claim] })).toBe(true);
  });
});
