import { type Account, unwrapOption } from '@solana/kit';
import { type Egg, Prop, cradleEgg, pendingHatch } from '@trine/sdk/zodiac';
import type { ReactNode } from 'react';
import {
  ActionButton,
  DialogButton,
  DrawProgress,
  Empty,
  Gallery,
  LinkButton,
  Panel,
  Screen,
  useTrine,
} from '../../kit';
import { Airdrop, PossibleSigns, useUnclaimedAirdrop } from './Airdrop';
import { eggArt } from './art';
import { useEggs, useOwned } from './data';
import { Incubate } from './Incubate';
import { PROP_USES, PropPrice, useCurrency } from './props';

function Cradle({ egg }: { egg: Account<Egg> }): ReactNode {
  const owned = useOwned(Prop.Cradle);
  const [currency, currencyChoice] = useCurrency();
  return (
    <>
      <p>
        {PROP_USES[Prop.Cradle]}.{' '}
        {owned > 0 ? `You have ${owned}.` : <PropPrice prop={Prop.Cradle} currency={currency} />}
      </p>
      {owned === 0 && currencyChoice}
      <ActionButton
        label="Rock the cradle"
        action={(trine, signer) => cradleEgg(trine, { signer, egg: egg.address, currency })}
      />
    </>
  );
}

function EggPanel({ egg }: { egg: Account<Egg> }): ReactNode {
  const { number, signs, incubation } = egg.data;
  const pending = pendingHatch(useTrine(), egg);
  return (
    <Panel
      art={eggArt(unwrapOption(incubation)?.inputs.incubator)}
      title={number === 0n ? 'Airdropped egg' : `Egg ${number}`}
    >
      <PossibleSigns {...signs} />
      {pending && <DrawProgress pending={pending} label="Hatches in" />}
      {pending ? (
        <DialogButton compact label="Use a cradle">
          <Cradle egg={egg} />
        </DialogButton>
      ) : (
        <DialogButton look="primary" label="Hatch" title="Choose an incubator">
          <Incubate egg={egg.address} />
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
      action={<LinkButton to="/zodiac/cards">See your cards</LinkButton>}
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
