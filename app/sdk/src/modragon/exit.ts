import type { Address } from '@solana/kit';
import { chainTime, findAccounts } from '../accounts';
import type { Trine } from '../client';
import { fetchConfig } from '../config';
import type { ExitStep, GameExit } from '../exit/step';
import { stoneMintAddress } from './addresses';
import { creatureName, dragonOf } from './creatures';
import { fetchWalletDraws } from './draws';
import { accounts } from './generated/catalog';
import { claimStones, closeRanch, fetchHabitats, fetchRanch, recall } from './ranch';
import { stone } from './rules';
import { CURRENCY_SYMBOL, HABITATS } from './tokens';

const game = 'modragon';

async function mints(trine: Trine): Promise<Record<string, Address>> {
  const found = { [CURRENCY_SYMBOL]: (await fetchConfig(trine, game)).data.setup.currencyMint };
  const stones = await Promise.all(
    HABITATS.map(async (it) => [stone(it).symbol, await stoneMintAddress(trine, it)] as const),
  );
  return { ...found, ...Object.fromEntries(stones) };
}

async function steps(trine: Trine, wallet: Address): Promise<ExitStep[]> {
  if (!(await fetchRanch(trine, wallet))) return [];
  const [stationed, habitats, now] = await Promise.all([
    findAccounts(trine, accounts.creature, { stationedBy: wallet }),
    fetchHabitats(trine, wallet),
    chainTime(trine),
  ]);
  const all = stationed.map(({ data }): ExitStep => {
    const until = dragonOf(data).breedingUntil;
    return {
      id: `${game} recall ${data.mint}`,
      game,
      label: `Recall the ${creatureName(data)}`,
      wait: now < until ? { reason: 'The dragon is breeding.', until } : undefined,
      action: (signer) => recall(trine, { signer, dragon: data.mint }),
    };
  });
  if (habitats.some(({ claimable }) => claimable > 0n)) {
    all.push({
      id: `${game} stones`,
      game,
      label: 'Claim stones',
      recurs: stationed.length > 0,
      action: (signer) => claimStones(trine, { signer }),
    });
  }
  const reason = 'Its dragons must be recalled and its stones claimed first.';
  return [
    ...all,
    {
      id: `${game} ranch`,
      game,
      label: 'Close the ranch, and take back its rent',
      wait: all.length > 0 ? { reason } : undefined,
      action: (signer) => closeRanch(trine, { signer }),
    },
  ];
}

export const modragonExit: GameExit = { mints, draws: fetchWalletDraws, steps };
