import { type Page, expect } from '@playwright/test';
import { AccountRole, type TransactionSigner } from '@solana/kit';
import type { Stack } from '@trine/demo';
import { type HeldToken, TOKEN_PROGRAM_ADDRESS, type Trine, actionOf } from '@trine/sdk';
import { findLots, lotLeader } from '@trine/sdk/zodiac';
import { act, click, openTab } from './fixtures';
import { shoot } from './screenshots';

/** In base units, as the local chain's MST has six decimals. */
export const MST = 1_000_000n;

/** Claims the airdropped egg and starts it hatching, with a cradle. */
export async function startFirstHatch(page: Page): Promise<void> {
  await act(page, 'Claim your egg');
  await click(page, 'Hatch');
  await act(page, 'Start hatching');
  await expect(page.getByText('Hatches in')).toBeVisible();
}

/** Waits for the reveal and returns the card's name. */
export async function revealedCard(page: Page): Promise<string> {
  const name = page
    .getByRole('dialog', { name: 'The result is in' })
    .getByRole('heading', { level: 3 });
  await expect(name).toHaveText(/^(Bronze|Silver|Platinum|Gold) \w+$/);
  return (await name.textContent())!;
}

/** Waits out a hatch that has begun, and returns the card's name. */
export async function hatched(page: Page) {
  await click(page, 'Skip the wait');
  const name = await revealedCard(page);
  await click(page, 'Continue');
  return name;
}

/** Opens the bid form of a lot that has no bid. */
export async function openFreshLot(page: Page, { trine }: Stack) {
  await openTab(page, 'Auctions');
  const fresh = (await findLots(trine)).find(({ data }) => !lotLeader(data));
  const { number } = fresh!.data;
  const lot = page.getByRole('article', { name: `Lot ${number}`, exact: true });
  await lot.getByRole('button', { name: 'Bid' }).click();
  return { lot, number };
}

/** Seats the strongest card in the one field that has rivals for any attack. */
export async function joinWillful(page: Page, picture?: string) {
  await openTab(page, 'Arena');
  await click(page, 'Join a field');
  await click(page, /^Willful/);
  if (picture) await shoot(page, picture);
  await act(page, 'Take a seat');
  await expect(page.getByRole('heading', { name: 'In the Willful field' })).toBeVisible();
}

/** Burns a card's NFT with the Token program alone, as a wallet app would. */
export async function burnOutside(trine: Trine, signer: TransactionSigner, card: HeldToken) {
  const burnOne = {
    programAddress: TOKEN_PROGRAM_ADDRESS,
    accounts: [
      { address: card.tokenAccount, role: AccountRole.WRITABLE },
      { address: card.mint, role: AccountRole.WRITABLE },
      { address: signer.address, role: AccountRole.WRITABLE_SIGNER },
    ],
    data: Uint8Array.of(8, 1, 0, 0, 0, 0, 0, 0, 0),
  };
  await actionOf(trine, signer, 'Burn the card', burnOne).send();
}
