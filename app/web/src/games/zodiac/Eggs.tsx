import { type Account, unwrapOption } from '@solana/kit';
import type { PendingDraw } from '@trine/sdk';
import { type Egg, Prop, cradleEgg, pendingHatch, rules } from '@trine/sdk/zodiac';
import type { ReactNode } from 'react';
import { useTrine } from '../../chain';
import { DrawProgress } from '../../draws';
import { DialogButton, Empty, Gallery, LinkButton, Panel, Screen } from '../../kit';
import { Airdrop, PossibleSigns, useUnclaimedAirdrop } from './Airdrop';
import { eggArt } from './art';
import { useEggs, useLiveZodiac, useZodiac } from './data';
import { Incubate } from './Incubate';
import { UseProp } from './props';

function Cradle({ pending }: { pending: PendingDraw }): ReactNode {
  const { config, now } = useLiveZodiac();
  if (rules.cradleDueAt(config.data.setup.terms, now) >= pending.draw.dueAt) return null;
  return (
    <DialogButton compact label="Use a cradle">
      <UseProp
        prop={Prop.Cradle}
        label="Rock the cradle"
        action={(trine, paying) => cradleEgg(trine, { ...paying, egg: pending.address })}
      />
    </DialogButton>
  );
}

function EggPanel({ egg }: { egg: Account<Egg> }): ReactNode {
  const { number, signs, incubation } = egg.data;
  const pending = pendingHatch(useTrine(), egg);
  const { topEggsHatched } = useZodiac().ledger.data;
  return (
    <Panel
      art={eggArt(unwrapOption(incubation)?.inputs.incubator)}
      title={number === 0n ? 'Airdropped egg' : `Egg ${number}`}
    >
      <PossibleSigns
        {...(unwrapOption(incubation)?.inputs.signs ?? rules.signsToHatch(signs, topEggsHatched))}
      />
      {pending && <DrawProgress pending={pending} label="Hatches in" />}
      {pending ? (
        <Cradle pending={pending} />
      ) : (
        <DialogButton look="primary" label="Hatch" title="Choose an incubator">
          <Incubate egg={egg} />
        </DialogButton>
      )}
    </Panel>
  );
}

export function Eggs(): ReactNode {
  const eggs = useEggs();
  const claim = useUnclaimedAirdrop();
  const empty = !claim && (
    <Empty
      title="Your nest is empty"
      art={eggArt()}
      action={
        <>
          <LinkButton look="primary" to="/zodiac/auctions">
            Bid for an egg
          </LinkButton>
          <LinkButton to="/zodiac/cards">See your cards</LinkButton>
        </>
      }
    >
      New eggs are sold at auction.
    </Empty>
  );
  return (
    <Screen
      title="Eggs"
      lead="Every card hatches from an egg. The incubator sets its grades; the beacon picks its sign and attack."
    >
      {claim && <Airdrop claim={claim} />}
      <Gallery size="large" items={eggs} id={(egg) => egg.address} empty={empty}>
        {(egg) => <EggPanel egg={egg} />}
      </Gallery>
    </Screen>
  );
}
