import * as sdk from '@trine/sdk';
import * as modragon from '@trine/sdk/modragon';
import { endDraw, finish } from './draws';
import type { Sweep } from './sweep';

const DAY = 86_400;

export async function modragonStory(sweep: Sweep) {
  const { trine, stack, read, act, refused } = sweep;
  const studio = { signer: stack.authority };
  const signer = await stack.newWallet();
  const wallet = signer.address;

  const terms = { quality: modragon.Quality.Common, price: 7n, supply: 5 };
  const { sale } = await act(modragon.openSale, { ...studio, ...terms });
  const { mint: dragon } = await act(modragon.buyEgg, { signer, sale });
  const second = await modragon.buyEgg(trine, { signer, sale });
  await second.send();
  await act(modragon.closeSale, { ...studio, sale });
  await act(modragon.withdrawTreasury, { ...studio, to: wallet, amount: 1n });
  await act(modragon.labelStone, { signer, habitat: modragon.HABITATS[0]! });
  await act(modragon.syncHabitats, { signer });

  // An earlier story may have left another wallet's egg waiting.
  const pending = await read(sdk.pendingDraws, 'modragon');
  const creature = await modragon.creatureAddress(trine, dragon);
  const hatch = pending.find(({ address }) => address === creature);
  const others = pending.filter((it) => it !== hatch);
  await endDraw(sweep, signer, hatch!);
  await finish(sweep, signer, others);
  await act(modragon.station, { signer, dragon });
  await (await modragon.station(trine, { signer, dragon: second.mint })).send();
  const parents = [dragon, second.mint] as const;
  await read(modragon.quoteBreeding, wallet, parents);
  const { mint: child } = await act(modragon.breed, { signer, parents });
  await read(modragon.fetchBreedings, wallet);
  await endDraw(sweep, signer, (await read(modragon.fetchWalletDraws, wallet))[0]!);

  await stack.skipTime(5 * DAY);
  await act(modragon.claimStones, { signer });
  await read(modragon.quoteLevels, dragon, 5);
  await act(modragon.levelUp, { signer, dragon, toLevel: 5 });
  await read(modragon.quoteStar, dragon);
  await act(modragon.starUp, { signer, dragon });
  await act(modragon.recall, { signer, dragon });
  await refused('RanchNotEmpty', modragon.closeRanch, { signer });

  const { data: config } = await sdk.fetchConfig(trine, 'modragon');
  const unnamed = { ...trine, deployment: { ...trine.deployment, mints: {} } };
  await sweep.run(modragon.currencyToken, () => modragon.currencyToken(unnamed, config));
  await read(modragon.fetchCreature, dragon);
  await read(modragon.fetchCreatures, wallet);
  await read(modragon.fetchLineage, child);
  await read(modragon.fetchChildren, dragon);
  await read(modragon.fetchRanch, wallet);
  await read(modragon.fetchMines);
  await read(modragon.fetchHabitats, wallet);
  await read(modragon.fetchHandbook, wallet);
  await read(modragon.fetchSales);
  await read(modragon.fetchGenesis);
  await read(modragon.fetchTreasury);
  await read(modragon.fetchStoneBooks);
  return { signer, dragon };
}
