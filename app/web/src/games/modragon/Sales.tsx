import { rules as sharedRules } from '@trine/sdk';
import * as modragon from '@trine/sdk/modragon';
import type { ReactNode } from 'react';
import { useLocation } from 'wouter';
import { ActionButton } from '../../actions';
import { useChain, useToken } from '../../chain';
import {
  Amount,
  Empty,
  Facts,
  Gallery,
  Screen,
  Tile,
  formatDuration,
  formatNumber,
} from '../../kit';
import { useVisitor } from '../../wallet';
import { genesisEggArt, useConfig } from './data';

export function Sales(): ReactNode {
  const sales = useChain('modragon/sales', modragon.fetchSales).filter(({ offer }) => offer.open);
  return (
    <Screen
      title="Egg sale"
      lead="Genesis eggs can hatch any element, and they are the only source of Legendaries."
    >
      <Gallery
        items={sales}
        id={(sale) => sale.number}
        empty={<Empty title="No sale is open">Breed two dragons for a new egg.</Empty>}
      >
        {(sale) => <SaleTile {...sale} />}
      </Gallery>
    </Screen>
  );
}

function SaleTile({ number: sale, offer }: modragon.Sale): ReactNode {
  const [currency, { timeScale }, [, navigate]] = [
    useToken(modragon.CURRENCY_SYMBOL),
    useConfig().setup.constants,
    useLocation(),
  ];
  const connected = useVisitor() !== undefined;
  const { elements, leastPotential, mostPotential, hatchSecs } = modragon.rules.qualityFacts(
    offer.quality,
  );
  const [quality, left] = [modragon.Quality[offer.quality], offer.supply - offer.sold];
  return (
    <Tile
      art={genesisEggArt(offer.quality)}
      title={`${quality} egg`}
      subtitle={<Amount value={offer.price} token={currency} />}
      badge={`${formatNumber(left)} left`}
      dimmed={left === 0}
    >
      <Facts
        of={{
          Elements: elements,
          Potential: `${leastPotential}–${formatNumber(mostPotential)}`,
          'Hatches in': formatDuration(sharedRules.realSecs(timeScale, hatchSecs)),
        }}
      />
      <ActionButton
        label={`Buy ${quality}`}
        disabled={left === 0 ? 'Sold out.' : !connected && 'Connect a wallet to buy.'}
        action={(trine, signer) => modragon.buyEgg(trine, { signer, sale })}
        onDone={() => navigate('/modragon/dragons')}
      />
    </Tile>
  );
}
