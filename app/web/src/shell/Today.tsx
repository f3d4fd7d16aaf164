import {
  CHORE_KINDS,
  type Chore,
  type ChoreKind,
  type Reminder,
  listDue,
  planBatch,
} from '@trine/sdk';
import { type ReactNode, useState } from 'react';
import { ActionButton } from '../actions';
import { Badge, Checkbox, Empty, LinkButton, Panel, Row, Screen } from '../kit';
import { useGameNames } from '../studio';
import { NeedsWallet, useMine } from '../wallet';

/** It reads all that the wallet has, in every game. */
const READ_EVERY_MS = 15_000;

const WORDS: Record<ChoreKind, { title: string; button: string }> = {
  claim: { title: 'To claim', button: 'Claim everything' },
  drink: { title: 'Cards that can drink', button: 'Drink all' },
  'level-up': { title: 'Dragons that can grow', button: 'Level up all' },
  challenge: { title: 'Cards that can fight', button: 'Challenge all' },
};

const PLACES: Record<Reminder['about'], string> = {
  egg: '/zodiac/eggs',
  card: '/zodiac/arena',
  map: '/stargrid/map',
  counter: '/stargrid/hangar',
  prepayment: '/stargrid/production',
  dragon: '/modragon/dragons',
};

function DoAll({
  label,
  tasks,
  look,
}: {
  label: string;
  tasks: readonly Chore[];
  look?: 'plain';
}): ReactNode {
  return (
    <ActionButton
      label={label}
      look={look}
      warning={
        tasks.some(({ kind }) => kind === 'challenge') &&
        'A card that loses its fight loses attack.'
      }
      action={tasks.length > 0 && ((trine, signer) => planBatch(trine, { signer, tasks }))}
    />
  );
}

function DueList(): ReactNode {
  const names = useGameNames();
  const due = useMine('today', listDue, { every: READ_EVERY_MS });
  const [skipped, setSkipped] = useState<readonly string[]>([]);
  const chores = due.filter((it) => it.kind !== 'reminder');
  const reminders = due.filter((it) => it.kind === 'reminder');
  const isChosen = ({ id }: Chore): boolean => !skipped.includes(id);
  if (due.length === 0)
    return <Empty title="Nothing is due">Come back later, or open a game.</Empty>;
  return (
    <>
      {chores.length > 0 && (
        <Row>
          <DoAll label="Do all that is ticked" tasks={chores.filter(isChosen)} />
        </Row>
      )}
      {reminders.length > 0 && (
        <Panel title="Waiting for your choice">
          <ul className="chores">
            {reminders.map(({ id, game, about, label }) => (
              <li key={id}>
                <span>{label}</span>
                <LinkButton compact to={PLACES[about]}>
                  {names[game]}
                </LinkButton>
              </li>
            ))}
          </ul>
        </Panel>
      )}
      {CHORE_KINDS.map((kind) => {
        const some = chores.filter((it) => it.kind === kind);
        if (some.length === 0) return null;
        const { title, button } = WORDS[kind];
        return (
          <Panel
            key={kind}
            title={title}
            actions={<DoAll look="plain" label={button} tasks={some.filter(isChosen)} />}
          >
            <ul className="chores">
              {some.map((chore) => (
                <li key={chore.id}>
                  <Checkbox
                    label={chore.label}
                    value={isChosen(chore)}
                    onChange={(chosen) =>
                      setSkipped(
                        chosen ? skipped.filter((id) => id !== chore.id) : [...skipped, chore.id],
                      )
                    }
                  />
                  <Badge tone="quiet">{names[chore.game]}</Badge>
                </li>
              ))}
            </ul>
          </Panel>
        );
      })}
    </>
  );
}

export function Today(): ReactNode {
  return (
    <Screen
      title="Today"
      lead="What is due in every game. Each button shows one cost, and asks your wallet once."
    >
      <NeedsWallet>
        <DueList />
      </NeedsWallet>
    </Screen>
  );
}
