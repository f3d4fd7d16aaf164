import { readFileSync } from 'node:fs';
import { join } from 'node:path';

import { describe, expect, test } from 'vitest';

import { readHolders } from '../src/snapshot/read';
import { A, B, C, CLEAN, DATA, file, ranking, refusal, rows, snapshot } from './lists';
import { run } from './run';

const VAULT_FIRST = join(DATA, 'explorer/vault-first.csv');
const TWO_ACCOUNTS = join(DATA, 'explorer/one-holder-two-accounts.csv');
const VAULT = 'EBdWNAji4bX2nU3zrgLEwsYCwWBD4nRfXktUU6JTV5u1';
const VAULT_ACCOUNT = 'wtb6kb2X81CedXxz3nARrTeXbGM7Aw3Wwzs26Qwy5vP';
const SECOND = 'DEZpVywNQzp4tvXRypEDBiHKF43Z6baa3B2UF7xUDVM4';
const THIRD = 'EpsnwKHnBodkrB3kgBk3tTGqSyBV1o7D1pgJzGyhW7Ld';
const TOKEN_PROGRAM = 'TokenkegQfeZyiNwAJbNbGKPFXCWuBvf9Ss623VQ5DA';
const MINT = 'So11111111111111111111111111111111111111112';

describe('a holder with no key', () => {
  const first = async (...flags: string[]) => (await snapshot(VAULT_FIRST, ...flags)).claims[0];

  test.each([[[]], [['--json']]])('is named with its rank, with the flags %j', async (flags) => {
    const { code, stderr } = await run(['snapshot', VAULT_FIRST, ...flags]);
    expect(code).toBe(0);
    expect(stderr).toMatch(new RegExp(`off-curve[^]*rank 1 +${VAULT}[^]*--exclude`));
    expect(stderr).not.toContain(SECOND);
  });

  test('is left out by its address, its token account, a file or its kind', async () => {
    for (const flags of [
      ['--exclude', VAULT],
      ['--exclude', VAULT_ACCOUNT],
      ['--exclude-from', file(`\ufeff# The treasury\r\n"${VAULT}";vault\r\n`)],
      ['--exclude-off-curve'],
    ]) {
      expect(await first(...flags)).toMatchObject({ wallet: SECOND, rank: 1, minSign: 12 });
      expect((await run(['snapshot', VAULT_FIRST, ...flags])).stderr).not.toMatch(/rank \d/);
    }
  });

  test('exclusions add up', async () => {
    expect((await first('--exclude', `${VAULT}, ${SECOND}`))?.wallet).toBe(THIRD);
    expect((await first('--exclude', VAULT, '--exclude', SECOND))?.wallet).toBe(THIRD);
  });

  test('an exclusion that would miss its holder is refused, or reported if a file has it', async () => {
    expect(await refusal(VAULT_FIRST, '--exclude', MINT)).toMatch(/is not in the list/);
    const cut = file(`${SECOND}\n${VAULT.slice(0, 30)}\n`);
    expect(await refusal(VAULT_FIRST, '--exclude-from', cut)).toMatch(/line 2: .*not 32 bytes/);
    expect(await refusal(VAULT_FIRST, '--exclude-from', file('wallet\n'))).toMatch(/no address/);
    const { stderr } = await run(['snapshot', VAULT_FIRST, '--exclude-from', file(MINT)]);
    expect(stderr).toContain(`${MINT} is not in the list`);
  });
});

describe('a holder with several token accounts', () => {
  test('has the sum of its rows', async () => {
    const holder = '9FnU7ybFePzc8HSGQkYrzeubysBm1StsJjtozBb3XTsb';
    const { wallets, balances } = readHolders(readFileSync(TWO_ACCOUNTS));
    expect(balances[wallets.indexOf(holder)]).toBe(5_120n * 10n ** 40n);
    expect((await snapshot(TWO_ACCOUNTS)).claims).toHaveLength(5);
  });

  test('qualifies and ranks by the sum, whatever the decimal mark', async () => {
    const list = `owner;address;balance\n${A};${VAULT};60,5\n${B};${SECOND};100,5\n${A};${THIRD};1.000`;
    expect(await ranking(list)).toEqual([A, B]);
    const bare = `${A},${VAULT},60\n${A},${THIRD},60`;
    expect(await ranking(bare, '--wallet-column', '1', '--account-column', '2')).toEqual([A]);
  });

  test.each([
    ['the same account twice', 'token account', [VAULT, THIRD, THIRD], /line 4: .*from line 3/],
    ['a row with no account', 'token account', [VAULT, ''], /line 3: .*repeated from line 2/],
    ['a first row with no account', 'token account', ['', VAULT], /line 3: .*repeated/],
    ['a column of other addresses', 'referrer', [VAULT, THIRD], /line 3: .*repeated/],
    ['two tokens', 'mint', [VAULT, THIRD], /line 3: .*another token/],
  ])('is refused for %s', async (_, heading, cells, message) => {
    const list = [`owner,${heading},balance`, ...cells.map((cell) => `${A},${cell},500`)];
    expect(await refusal(file(list.join('\n')))).toMatch(message);
  });
});

describe('a JSON list', async () => {
  const expected = await snapshot(CLEAN);
  const holders = rows.map(([owner, ui], at) => {
    const [whole, fraction = ''] = ui.split('.');
    const raw = BigInt(whole + fraction.padEnd(9, '0')).toString();
    return { owner, ui, raw, account: rows.at(at - 1)![0] };
  });
  type Holder = (typeof holders)[number];
  /** Writes `#5` as the bare number 5, so that no float comes between. */
  const json = (value: unknown) => JSON.stringify(value, null, 1).replace(/"#([^"]+)"/g, '$1');
  const parsed = ({ owner, ui, raw, account }: Holder) => ({
    pubkey: account,
    account: {
      lamports: 2_039_280,
      owner: TOKEN_PROGRAM,
      data: {
        program: 'spl-token',
        parsed: {
          type: 'account',
          info: {
            mint: MINT,
            owner,
            extensions: [{ extension: 'immutableOwner' }],
            tokenAmount: { amount: raw, decimals: 9, uiAmount: `#${ui}`, uiAmountString: ui },
          },
        },
      },
    },
  });
  const indexed = ({ owner, raw, account }: Holder) => ({
    address: account,
    mint: MINT,
    owner,
    amount: `#${raw}`,
    delegated_amount: 0,
    frozen: false,
  });
  const page = (part: Holder[]) => ({ result: { limit: 9, token_accounts: part.map(indexed) } });
  const plain = holders.map(({ owner, ui }) => ({ wallet: owner, balance: `#${ui}` }));

  test.each(
    Object.entries({
      'of objects': json(plain),
      'of pairs': json(holders.map(({ owner, ui }) => [owner, ui])),
      'keyed by wallet': json(Object.fromEntries(holders.map((it) => [it.owner, `#${it.ui}`]))),
      'of objects keyed by wallet': json({
        holders: Object.fromEntries(holders.map((it) => [it.owner, { balance: it.ui }])),
      }),
      'with one object a line': plain.map((it) => json(it).replaceAll('\n', '')).join('\r\n'),
      'under a comment, in a Markdown fence': `\`\`\`json\n// holders\n${json(plain)}\n\`\`\`\n`,
      'in UTF-16': Buffer.from(`\ufeff${json(plain)}`, 'utf16le'),
      'beside its mint and supply': json({ address: MINT, amount: 5_000, holders: plain }),
      'from getProgramAccounts': json({ jsonrpc: '2.0', id: 1, result: holders.map(parsed) }),
      'with raw and whole amounts': json({
        data: {
          items: holders.map(({ owner, ui, raw, account }) => ({
            amount: raw,
            decimals: 9,
            owner,
            token_account: account,
            ui_amount: `#${ui}`,
          })),
        },
      }),
    }),
  )('%s gives the airdrop of the CSV', async (_, contents) => {
    expect(await snapshot(file(contents))).toEqual(expected);
  });

  test('in base units needs --decimals, and may come in pages', async () => {
    const pages = [page(holders.slice(0, 9)), page(holders.slice(9))];
    for (const path of [file(json(pages)), file(pages.map(json).join('\n'))]) {
      expect(await refusal(path)).toMatch(/base units. Add --decimals/);
      expect(await snapshot(path, '--decimals', '9')).toEqual(expected);
    }
    const whole = file(json(holders.map(parsed)));
    expect(await refusal(whole, '--decimals', '9')).toMatch(/already in whole tokens/);
  });

  test('keeps digits that a float would lose, and reads 100.125 as a fraction', async () => {
    const list = `{"${A}": 9007199254740992, "${B}": 9007199254740993, "${C}": 99.125}`;
    expect(await ranking(list)).toEqual([B, A]);
  });

  test('that is one page of a longer list is reported', async () => {
    const { stderr } = await run(['snapshot', file(json({ data: { total: 900, items: plain } }))]);
    expect(stderr).toMatch(`has ${plain.length} entries, but gives the total as 900`);
  });

  test.each([
    ['is cut short', json(plain).slice(0, 150), /line \d+: .*not valid JSON/],
    ['repeats a key', `{"${A}": 500, "${A}": 600}`, /entry 2: .*repeated from entry 1/],
    ['lacks a balance', json([...plain, { wallet: VAULT }]), /entry \d+: the balance is missing/],
    ['lacks a wallet', json([{ balance: 5 }, ...plain]), /entry 1: the wallet address is missing/],
    ['has only addresses', json([A, B]), /no list of wallets and balances/],
    ['has two lists', json({ holders: plain, banned: plain }), /"holders" and "banned"/],
    ['is nested without end', '['.repeat(20_000), /nested more than 32/],
    [
      'has token accounts and no owners',
      json({ value: [{ address: A, amount: '5', decimals: 0, uiAmountString: '500' }] }),
      /token accounts, and not their owners/,
    ],
  ])('that %s is refused', async (_, contents, message) => {
    expect(await refusal(file(contents))).toMatch(message);
  });
});
