import { useState } from 'react';
import { createRoot } from 'react-dom/client';
import {
  type Hex,
  HexMap,
  type MapCounter,
  type MapPlanet,
  type Region,
} from '../../../src/games/stargrid/map';
import '../../../src/styles/index.css';

/** Every cell of a 100 by 50 block: the densest that 5,000 planets can be. */
const planets = Array.from({ length: 5_000 }, (_, i): MapPlanet => {
  const s = Math.floor(i / 100) - 25;
  return {
    q: (i % 100) - 50 - Math.floor(s / 2),
    s,
    element: (i * i) % 7 < 3 ? 'water' : 'earth',
    level: i % 11 === 0 ? i % 8 : 0,
    relation: (['owned', 'marked', 'trusted'] as const)[i % 67],
  };
});

const counters = planets
  .filter((_, i) => i % 49 === 2)
  .map((planet, i): MapCounter => ({
    ...planet,
    raider: i % 2 === 0,
    side: i % 3 ? 'stranger' : 'ally',
    health: 0.7,
  }));

const path = {
  cells: [
    { q: 0, s: 0 },
    { q: 1, s: 0 },
    { q: 2, s: -1 },
  ],
  label: 'Cost 2 of 3',
};

function MapPage() {
  const [selected, setSelected] = useState<Hex>();
  const [region, setRegion] = useState<Region>();
  return (
    <>
      <HexMap
        planets={planets}
        counters={counters}
        path={path}
        selected={selected}
        onSelect={setSelected}
        onView={setRegion}
      />
      <output data-testid="region">{JSON.stringify(region)}</output>
    </>
  );
}

createRoot(document.getElementById('root')!).render(<MapPage />);
