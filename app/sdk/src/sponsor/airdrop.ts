import { type Address, containsBytes, type Instruction } from '@solana/kit';
import type { Trine } from '../client';
import { eggAddress } from '../zodiac/addresses';
import {
  BUY_PROPS_DISCRIMINATOR,
  CLAIM_AIRDROP_DISCRIMINATOR,
  INCUBATE_DISCRIMINATOR,
  OPEN_PLAYER_DISCRIMINATOR,
  parseClaimAirdropInstruction,
  parseIncubateInstruction,
  parseUseCradleInstruction,
  USE_CRADLE_DISCRIMINATOR,
} from '../zodiac/generated';

/** Each names its owner first. */
const STEPS = [
  { discriminator: OPEN_PLAYER_DISCRIMINATOR },
  { discriminator: BUY_PROPS_DISCRIMINATOR },
  { discriminator: CLAIM_AIRDROP_DISCRIMINATOR, parse: parseClaimAirdropInstruction },
  { discriminator: INCUBATE_DISCRIMINATOR, parse: parseIncubateInstruction },
  { discriminator: USE_CRADLE_DISCRIMINATOR, parse: parseUseCradleInstruction },
];

/**
 * The wallet whose airdropped egg these instructions claim or incubate, if they do nothing else.
 * That is all that a sponsor pays for a wallet that plays with no pass.
 */
export async function airdropClaimant(
  trine: Trine,
  instructions: readonly Instruction[],
): Promise<Address | undefined> {
  const wallet = instructions[0]?.accounts?.[0]?.address;
  const eggs: Address[] = [];
  for (const { programAddress, accounts = [], data = new Uint8Array() } of instructions) {
    if (programAddress !== trine.deployment.programs.zodiac) return undefined;
    const step = STEPS.find(({ discriminator }) => containsBytes(data, discriminator, 0));
    if (!step || accounts[0]?.address !== wallet) return undefined;
    if (step.parse) eggs.push(step.parse({ programAddress, accounts, data }).accounts.egg.address);
  }
  if (!wallet || eggs.length === 0) return undefined;
  const airdropped = await eggAddress(trine, wallet);
  return eggs.every((egg) => egg === airdropped) ? wallet : undefined;
}
