import * as stargrid from '@trine/sdk/stargrid';
import type { ReactNode } from 'react';
import { useQuote } from '../../../chain';
import { Amount, DialogButton, Facts } from '../../../kit';
import { ItemDeal } from '../../../market';
import { useWallet } from '../../../wallet';
import { PLANETS } from './wares';

/** The way from the map to the market. It shows nothing until the studio opens the sale of planets. */
export function PlanetTrade({ cell }: { cell: stargrid.Cell }): ReactNode {
  const { hex, owner, listed, price } = cell;
  const own = useWallet() === owner;
  const market = useQuote('stargrid/planet-market', stargrid.fetchPlanetMarket).value;
  const id = useQuote(['stargrid/cell-address', hex], (trine) => stargrid.cellAddress(trine, hex), {
    every: false,
  }).value;
  if (!market || !id) return null;
  const label = own ? (listed ? 'Your listing' : 'Sell it') : listed ? 'Buy it' : 'Make an offer';
  return (
    <>
      {listed && <Facts of={{ 'For sale at': <Amount value={price} token={market.token} /> }} />}
      <DialogButton key={id} wide label={label} title={`The planet at ${stargrid.hexName(hex)}`}>
        <ItemDeal ware={PLANETS} id={id} />
      </DialogButton>
    </>
  );
}
