import { type CardTraits, collection, zodiacCard } from '@trine/art';
import { deployedGames } from '@trine/sdk';
import type { ReactNode } from 'react';
import { Link, useLocation } from 'wouter';
import { useTrine } from '../chain';
import { Art, Grid, Hint, Row, TaskButton } from '../kit';
import { useGameNames, useTitle } from '../studio';
import { PRACTICE_WALLET, useWalletState } from '../wallet';
import { PITCHES } from './games';

const FAN: CardTraits[] = [
  { sign: 'rabbit', grade: 'silver' },
  { sign: 'tiger', grade: 'platinum' },
  { sign: 'dragon', grade: 'gold' },
];

export function Home(): ReactNode {
  const { deployment } = useTrine();
  const { signer, connect } = useWalletState();
  const [, navigate] = useLocation();
  const games = deployedGames(deployment);
  const [first] = games;
  const practise = deployment.cluster === 'local' && !signer;
  const names = useGameNames();
  useTitle([]);

  async function start(): Promise<void> {
    if (practise) await connect(PRACTICE_WALLET);
    navigate(`/${first}`);
  }

  return (
    <>
      <section className="hero">
        <div className="stack">
          <h1>
            Hatch it. Raise it. <em>Own it.</em>
          </h1>
          <p className="pitch muted">
            Games on Solana where your cards, ships and dragons live in your own wallet, and you can
            check every roll of the dice.
          </p>
          {first && (
            <Row>
              <TaskButton look="primary" task={start}>
                {first === 'zodiac'
                  ? signer
                    ? 'Hatch a card'
                    : 'Hatch your first card'
                  : `Play ${names[first]}`}
              </TaskButton>
            </Row>
          )}
          {practise && (
            <Hint>
              One click gives you a practice wallet and test tokens. There is nothing to install.
            </Hint>
          )}
        </div>
        <div className="fan">
          {FAN.map((card) => (
            <Art key={card.sign} svg={zodiacCard(card)} />
          ))}
        </div>
      </section>
      <Grid size="large">
        {games.map((game) => (
          <Link key={game} href={`/${game}`} className="game-door" data-theme={game}>
            <Art svg={collection(game)} alt="" />
            <div className="stack">
              <h2>{names[game]}</h2>
              <p className="muted">{PITCHES[game]}</p>
              <strong>Play {names[game]} →</strong>
            </div>
          </Link>
        ))}
      </Grid>
    </>
  );
}
