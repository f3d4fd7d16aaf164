import type { IndexParams, Listed } from '@trine/sdk/indexed';
import { sql } from 'kysely';
import { fieldBoard } from '../model/account-facts';
import { namedAccounts } from './accounts';
import { type Body, rankedPage, type Reading } from './reading';

async function standings({ db }: Reading, board: string, params: Listed): Body<'leaderboard'> {
  const query = db.selectFrom('standings').selectAll().where('board', '=', board);
  const { rows, next } = await rankedPage(query, { rank: sql`(-score)`, tie: 'subject' }, params);
  const items = rows.map(({ subject, score, count, account }) => ({
    subject,
    score,
    count,
    account,
  }));
  const accounts = await namedAccounts(
    db,
    params,
    items.map(({ account }) => account),
  );
  return { items, next, accounts };
}

export function leaderboard(
  reading: Reading,
  params: IndexParams<'leaderboard'>,
): Body<'leaderboard'> {
  return standings(reading, params.board, params);
}

export function field(reading: Reading, params: IndexParams<'field'>): Body<'field'> {
  return standings(reading, fieldBoard(params.field), params);
}
