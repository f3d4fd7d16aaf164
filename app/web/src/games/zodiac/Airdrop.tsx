import { type AirdropClaim, claimAirdrop } from '@trine/sdk/zodiac';
import type { ReactNode } from 'react';
import { ActionButton } from '../../actions';
import { askServer, useSite } from '../../chain';
import { Art, Panel, Row, formatNumber } from '../../kit';
import { useMine } from '../../wallet';
import { eggArt, signArt } from './art';
import { usePlayer } from './data';

/** The wallet's place in the airdrop, until it has claimed. */
export function useUnclaimedAirdrop(): AirdropClaim | undefined {
  const { features } = useSite();
  const claim = useMine(
    'zodiac/airdrop',
    async (_, wallet) =>
      features.airdrop ? askServer<AirdropClaim>(`/api/airdrop/${wallet}`) : undefined,
    { every: false },
  );
  return usePlayer()?.data.purse.airdropClaimed ? undefined : claim;
}

export function PossibleSigns({ min, max }: { min: number; max: number }): ReactNode {
  return (
    <Row>
      {Array.from({ length: max - min + 1 }, (_, index) => (
        <Art key={index} svg={signArt(min + index)} width={46} />
      ))}
    </Row>
  );
}

export function Airdrop({ claim }: { claim: AirdropClaim }): ReactNode {
  return (
    <Panel art={eggArt()} title="An egg is waiting for you">
      <p className="muted">
        You rank {formatNumber(claim.rank)} in the airdrop, so your egg can hatch:
      </p>
      <PossibleSigns min={claim.minSign} max={claim.maxSign} />
      <Row>
        <ActionButton
          label="Claim your egg"
          action={(trine, signer) => claimAirdrop(trine, { signer, claim })}
        />
      </Row>
    </Panel>
  );
}
