import { type ItemKind, tradedKinds } from '@trine/sdk/market';
import type { ReactNode } from 'react';
import { Link, useLocation } from 'wouter';
import { useTrine } from '../chain';
import { Badge, Boundary, Empty, Screen, titleCase } from '../kit';
import { useVisitor } from '../wallet';
import { usePosition } from './data';
import { Stall } from './Stall';
import type { Ware } from './ware';
import { kindOfClaim } from './Yours';

function Waiting({ kind }: { kind: ItemKind }): ReactNode {
  const { length } = usePosition().claims.filter((claim) => kindOfClaim(claim) === kind);
  return (
    length > 0 && (
      <Badge tone="good">
        {length}
        <span className="visually-hidden"> to collect</span>
      </Badge>
    )
  );
}

/** Each of `wares` that the deployment trades, at `BASE/KIND`. */
export function Market({ wares, base }: { wares: readonly Ware[]; base: string }): ReactNode {
  const [[location], wallet] = [useLocation(), useVisitor()];
  const kinds = tradedKinds(useTrine().deployment);
  const traded = wares.filter(({ kind }) => kinds.includes(kind));
  const ware = traded.find(({ kind }) => location === `${base}/${kind}`) ?? traded[0];
  if (!ware) return <Empty title="Nothing is traded here" />;
  return (
    <Screen title="Market" lead="Buy from other players, and sell to them.">
      {traded.length > 1 && (
        <nav className="kinds" aria-label="Kinds">
          {traded.map(({ kind, noun }) => (
            <Link
              key={kind}
              href={`${base}/${kind}`}
              aria-current={kind === ware.kind ? 'page' : undefined}
            >
              {titleCase(noun)}s
              {wallet && (
                <Boundary key={wallet} loading={null}>
                  <Waiting kind={kind} />
                </Boundary>
              )}
            </Link>
          ))}
        </nav>
      )}
      <Boundary key={ware.kind}>
        <Stall ware={ware} />
      </Boundary>
    </Screen>
  );
}
