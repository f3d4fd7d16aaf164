import { type Game, type Token, deployedGames } from '@trine/sdk';
import { type SessionTerms, describeTerms, suggestedTerms } from '@trine/sdk/pass';
import { type ReactNode, useEffect, useEffectEvent, useState } from 'react';
import { useTrine } from '../chain';
import { Checkbox, Choice, Notice, SOL, Stack, useAmountInput } from '../kit';
import { useGameNames } from '../studio';

const [HOUR, DAY] = [3_600, 86_400];
const LENGTHS = [
  [HOUR, '1 hour'],
  [DAY, '1 day'],
  [7 * DAY, '7 days'],
  [30 * DAY, '30 days'],
] as const;

/** By symbol. A cap is `undefined` while its text is refused. */
type Caps = Record<string, bigint | undefined>;

function Cap({
  unit,
  initial,
  onChange,
}: {
  unit: Pick<Token, 'symbol' | 'decimals'>;
  initial: bigint;
  onChange: (cap: bigint | undefined) => void;
}): ReactNode {
  const [cap, field] = useAmountInput(`Most ${unit.symbol}`, unit, { initial, min: 0n });
  const report = useEffectEvent(onChange);
  useEffect(() => report(cap), [cap]);
  return field;
}

/** A session's terms, which are `undefined` while a field is refused; and the words and fields that show them. */
export function useTerms(): [SessionTerms | undefined, ReactNode] {
  const trine = useTrine();
  const names = useGameNames();
  const all = deployedGames(trine.deployment);
  const [games, setGames] = useState<readonly Game[]>(all);
  const [seconds, setSeconds] = useState<number>();
  const [caps, setCaps] = useState<Caps>({});

  const usual = suggestedTerms(trine, games.length > 0 ? games : all);
  const limits = [{ token: SOL, amount: usual.lamports }, ...usual.tokens];
  const capOf = ({ token, amount }: (typeof limits)[number]): bigint | undefined =>
    token.symbol in caps ? caps[token.symbol] : amount;
  const complete = games.length > 0 && limits.every((limit) => capOf(limit) !== undefined);
  const terms: SessionTerms | undefined = complete
    ? {
        games,
        seconds: seconds ?? usual.seconds,
        lamports: caps[SOL.symbol] ?? usual.lamports,
        tokens: usual.tokens
          .map((limit) => ({ token: limit.token, amount: capOf(limit) ?? 0n }))
          .filter(({ amount }) => amount > 0n),
      }
    : undefined;

  const view = (
    <div className="stack" role="group" aria-label="Session terms">
      {terms ? (
        <ul className="steps">
          {describeTerms(terms, names).map((line) => (
            <li key={line}>{line}</li>
          ))}
        </ul>
      ) : (
        <Notice tone="warn">Choose at least one game, and an amount for each limit.</Notice>
      )}
      <details>
        <summary className="muted small">Change these terms</summary>
        <Stack>
          {all.map((game) => (
            <Checkbox
              key={game}
              label={names[game]}
              value={games.includes(game)}
              onChange={(on) =>
                setGames(all.filter((it) => (it === game ? on : games.includes(it))))
              }
            />
          ))}
          <Choice
            label="For"
            options={LENGTHS}
            value={seconds ?? usual.seconds}
            onChange={setSeconds}
          />
          {limits.map(({ token, amount }) => (
            <Cap
              key={token.symbol}
              unit={token}
              initial={amount}
              onChange={(cap) => setCaps((now) => ({ ...now, [token.symbol]: cap }))}
            />
          ))}
        </Stack>
      </details>
    </div>
  );
  return [terms, view];
}
