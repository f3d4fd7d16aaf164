// Add a migration to change the schema. Never edit one that has been released.

import { type Migration, Migrator, sql } from 'kysely';
import type { Db } from './tables';

/** `ident` sorts by bytes, so pages are in one order whatever the server's locale. */
const INDEX = `
  create domain ident as text collate "C";

  create table chain (
    genesis text primary key, build text not null, time bigint not null,
    read_at timestamptz not null default now(), poll_ms integer not null,
    subscribed boolean not null, problem text, last_change bigint not null);
  create table cursors (
    program ident primary key, address ident not null, signature ident,
    signature_slot bigint not null, slot bigint not null, snapshot_slot bigint,
    history_starts_at bigint, checked_at timestamptz not null default now());
  create table provisional (
    program ident, signature ident, slot bigint not null, place integer not null,
    accounts jsonb not null, primary key (program, signature));
  create table wakes (program ident primary key, slot bigint not null);
  create table changes (id bigint primary key, change json not null);

  create table accounts (
    address ident primary key, program ident not null, kind ident not null,
    lamports numeric not null, data bytea not null);
  create index on accounts (program, kind, address);
  create table account_keys (key ident, address ident, primary key (key, address));
  create index on account_keys (address);
  create table token_amounts (address ident primary key, amount numeric not null);
  create table assets (
    asset ident primary key, account ident not null unique, kind ident not null,
    power numeric not null, level integer not null, traits jsonb not null, due_at bigint);
  create table listings (
    account ident primary key, asset ident not null, kind ident not null, seller ident not null,
    price numeric not null, asset_account ident, power numeric, value numeric, level numeric,
    traits jsonb, due_at bigint);
  create index on listings (asset);
  create index on listings (seller, kind);
  create index on listings (kind, price, asset);
  create index on listings (kind, (-price), asset);
  create index on listings (kind, (-power), asset);
  create index on listings (kind, (-value), asset);
  create index on listings (kind, (-level), asset);
  create index on listings using gin (traits jsonb_path_ops);
  create table offers (
    account ident primary key, kind ident not null, buyer ident not null, asset ident,
    price numeric not null, expires_at bigint not null);
  create index on offers ((-price), account);
  create index on offers (kind, (-price), account);
  create index on offers (buyer);
  create index on offers (asset);
  create table standings (
    board ident, subject ident, score numeric not null, count integer not null, account ident,
    primary key (board, subject));
  create index on standings (board, (-score), subject);
  create table work (
    account ident, chore ident, game ident not null, due bigint not null,
    primary key (account, chore));
  create index on work (game, chore, due, account);

  create table events (
    id bigint primary key, program ident not null, name ident not null, signature ident not null,
    slot bigint not null, time bigint not null, data bytea not null);
  create table event_links (
    address ident, id bigint, program ident not null, name ident not null,
    primary key (address, id));
  create index on event_links (address, program, name, id);
  create table notices (wallet ident, id bigint, notice jsonb not null, primary key (wallet, id));
  create table sales (
    id bigint primary key, kind ident not null, asset ident not null, seller ident not null,
    buyer ident not null, token ident not null, price numeric not null, fee numeric not null,
    day integer not null);
  create index on sales (kind, id);
  create index on sales (asset, id);
  create index on sales (kind, token, day, price);
  create table activity (
    wallet ident, day integer, game ident, events integer not null,
    primary key (wallet, day, game));
  create table tallies (
    metric ident, day integer, key ident, amount numeric not null,
    primary key (metric, day, key))`;

const SPONSOR = `
  create table sponsor_spending (
    day integer, scope text, key text, lamports bigint not null, transactions integer not null,
    primary key (day, scope, key));
  create table sponsor_signed (signature text primary key, day integer not null)`;

function script(statements: string): Migration {
  return {
    async up(db) {
      for (const statement of statements.split(';')) await sql.raw(statement).execute(db);
    },
  };
}

const MIGRATIONS = { '0001 index': script(INDEX), '0002 sponsor': script(SPONSOR) };

/** Brings the schema up to date. Servers that start together take turns. */
export async function migrate(db: Db): Promise<void> {
  const provider = { getMigrations: () => Promise.resolve(MIGRATIONS) };
  const { error } = await new Migrator({ db, provider }).migrateToLatest();
  if (error) throw new Error('The database could not be migrated.', { cause: error });
}
