import { collection, counter, creatureArt, zodiacCard } from '@trine/art';
import { type Game, deployedGames } from '@trine/sdk';
import type { ReactNode } from 'react';
import { Link, useLocation } from 'wouter';
import { useSite } from '../chain';
import { Art, Button, Grid, Hint, Row, TaskButton } from '../kit';
import { useGameNames, useTitle } from '../studio';
import { PRACTICE_WALLET, useHasPass, useWalletState } from '../wallet';

interface Pitch {
  slogan: string;
  /** What a player owns. */
  things: string;
  summary: string;
  /** Left, right and front. */
  fan: () => string[];
}

const PITCHES: Record<Game, Pitch> = {
  zodiac: {
    slogan: 'Hatch it. Raise it.',
    things: 'cards',
    summary:
      'Hatch twelve signs in four grades. Fight for attack in the arena, trade your cards, and mine with every one that you hold.',
    fan: () => [
      zodiacCard({ sign: 'rabbit', grade: 'silver' }),
      zodiacCard({ sign: 'tiger', grade: 'platinum' }),
      zodiacCard({ sign: 'dragon', grade: 'gold' }),
    ],
  },
  stargrid: {
    slogan: 'Chart it. Settle it.',
    things: 'ships',
    summary:
      'Found planets on a shared star map. Burn tokens for energy, grow your Counter, and make allies or raid your neighbours.',
    fan: () => [
      counter({ element: 'earth', raider: false, level: 3 }),
      counter({ element: 'earth', raider: true, level: 8 }),
      counter({ element: 'water', raider: false, level: 12 }),
    ],
  },
  modragon: {
    slogan: 'Hatch it. Breed it.',
    things: 'dragons',
    summary:
      'Hatch and breed dragons of six elements. Station them in habitats, level them up, and fill the handbook with their forms.',
    fan: () => [
      creatureArt({ quality: 1, elements: [0, 1], variant: 0 }),
      creatureArt({ quality: 2, elements: [2, 4, 3], variant: 0 }),
      creatureArt({ quality: 3, elements: [1, 5, 0, 3], variant: 0 }),
    ],
  },
};

export function Home(): ReactNode {
  const { trine, features } = useSite();
  const { deployment } = trine;
  const { signer, connect, playNow } = useWalletState();
  const offerPass = useHasPass() && !signer;
  const [, navigate] = useLocation();
  const names = useGameNames();
  useTitle([]);
  const games = deployedGames(deployment);
  const [first, second] = games;
  if (!first) return <Hint>No game is set up here yet.</Hint>;
  const { slogan, summary, fan } = PITCHES[first];
  const things = new Intl.ListFormat('en-GB').format(games.map((game) => PITCHES[game].things));
  const practise = deployment.cluster === 'local' && !signer;

  // A new pass is in no airdrop, so its quickest egg is one that it can buy. With real mints it has nothing to pay with yet.
  const eggs = games.includes('modragon')
    ? '/modragon/sale'
    : games.includes('zodiac') && '/zodiac/auctions';
  const firstStop = features.faucet ? eggs || `/${first}` : '/pass';

  async function start(): Promise<void> {
    if (practise) await connect(PRACTICE_WALLET);
    navigate(`/${first}`);
  }

  return (
    <>
      <section className="hero">
        <div className="stack">
          <h1>
            {slogan} <em>Own it.</em>
          </h1>
          {!second && <p className="pitch">{summary}</p>}
          <p className="pitch muted">
            {second ? 'Games' : 'A game'} on Solana where your {things} live in your own wallet, and
            you can check every roll of the dice.
          </p>
          <Row>
            {offerPass && (
              <Button look="primary" onClick={() => playNow(() => navigate(firstStop))}>
                Play now
              </Button>
            )}
            <TaskButton look={offerPass ? 'plain' : 'primary'} task={start}>
              {first === 'zodiac'
                ? signer
                  ? 'Hatch a card'
                  : 'Hatch your first card'
                : `Play ${names[first]}`}
            </TaskButton>
          </Row>
          {practise && (
            <Hint>
              {offerPass
                ? '“Play now” makes a pass with a passkey, and the other button a practice wallet. Both come with test tokens.'
                : 'One click gives you a practice wallet and test tokens. There is nothing to install.'}
            </Hint>
          )}
        </div>
        <div className="fan">
          {fan().map((svg, index) => (
            <Art key={index} svg={svg} />
          ))}
        </div>
      </section>
      {second && (
        <Grid size="large">
          {games.map((game) => (
            <Link key={game} href={`/${game}`} className="game-door" data-theme={game}>
              <Art svg={collection(game)} alt="" />
              <div className="stack">
                <h2>{names[game]}</h2>
                <p className="muted">{PITCHES[game].summary}</p>
                <strong>Play {names[game]} →</strong>
              </div>
            </Link>
          ))}
        </Grid>
      )}
    </>
  );
}
