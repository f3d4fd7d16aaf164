import { type Page, expect } from '@playwright/test';
import { act, click } from './fixtures';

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
