import { counterToken, driver, planet } from '@trine/art';
import * as stargrid from '@trine/sdk/stargrid';
import type { CSSProperties, ReactNode } from 'react';
import { Amount, Art } from '../../../kit';
import { useTokens } from '../data';
import { formatEn, formatRate } from '../figures';
import './chain.css';

interface EnChainProps {
  element: stargrid.Element;
  production: stargrid.Production;
  /** The Driver's rate without its trust bonus, where that is known. */
  baseRate?: bigint;
}

/** A period's energy on its way from the burn to the token. Each bar is what is left of EN(B). */
export function EnChain({ element, production, baseRate }: EnChainProps): ReactNode {
  const { enB, enD, enC, enP, driverRate, counterRate, output } = production;
  const traits = { element: stargrid.elementKey(element), level: 0 };
  const bonus = driverRate - (baseRate ?? driverRate);
  const trust = bonus > 0n ? `, with ${formatRate(bonus)} for trust` : '';
  const stages = [
    { name: 'EN(B)', en: enB, note: 'bought by your burn', art: undefined },
    {
      name: 'EN(D)',
      en: enD,
      note: `Driver at ${formatRate(driverRate)}${trust}`,
      art: driver(traits),
    },
    {
      name: 'EN(C)',
      en: enC,
      note: `Counter at ${formatRate(counterRate)}`,
      art: counterToken({ ...traits, raider: false }),
    },
    {
      name: 'EN(P)',
      en: enP,
      note: enP < enC ? 'your land is the limit' : 'held by your planets',
      art: planet(traits),
    },
  ];
  return (
    <ol className="en-chain" aria-label="The EN chain">
      {stages.map(({ name, en, note, art }) => (
        <li key={name}>
          {art ? <Art svg={art} alt="" /> : <span className="orb" />}
          <strong className="figure">
            {formatEn(en)} {name}
          </strong>
          <span
            className="flow"
            style={{ '--flow': `${(100n * en) / (enB || 1n)}%` } as CSSProperties}
          />
          <span className="muted small">{note}</span>
        </li>
      ))}
      <li>
        <span className="orb yield" />
        <strong>
          <Amount value={output} token={useTokens(element).produced} />
        </strong>
        <span className="muted small">for the period</span>
      </li>
    </ol>
  );
}
