import { expect, test } from 'vitest';

import { JobRunner, NEVER, type Task } from '../src/keeper/job-runner';

function setUp(concurrency = 2, firstMs = 60_000) {
  const ran: string[] = [];
  const runner = new JobRunner({
    concurrency,
    retry: { firstMs, maxMs: firstMs },
    log: () => {},
    signal: new AbortController().signal,
    onChange: () => {},
    onIdle: () => {},
  });
  const task = (
    id: string,
    work: Task['run'] = () => Promise.resolve('done'),
    queue?: string,
  ): Task => ({
    id,
    queue,
    foundAt: performance.now(),
    run() {
      ran.push(id);
      return work();
    },
  });
  return { runner, ran, task };
}

const fail = () => Promise.reject(new Error('refused'));

test('a job that is too early comes again at once, unless it is patient or never will be in time', async () => {
  const { runner, ran, task } = setUp(3);
  const early = () => Promise.resolve(undefined);
  for (let scan = 0; scan < 2; scan++) {
    runner.offer([
      task('eager', early),
      { ...task('patient', early), patient: true },
      task('hopeless', () => Promise.resolve(NEVER)),
    ]);
    await runner.drain();
  }
  expect([ran, runner.failing]).toEqual([['eager', 'patient', 'hopeless', 'eager'], 0]);
});

test('a job that hangs and one that fails leave the rest to run', async () => {
  const { runner, ran, task } = setUp();
  runner.offer([
    task('hangs', () => new Promise(() => {})),
    task('fails', fail),
    task('a'),
    task('b'),
  ]);
  await expect.poll(() => ran).toEqual(['hangs', 'fails', 'a', 'b']);
});

test('a failed job rests, and holds back its own queue only', async () => {
  const { runner, ran, task } = setUp();
  const tasks = () => [task('first', fail, 'field'), task('second', undefined, 'field')];
  runner.offer(tasks());
  await runner.drain();
  runner.offer([...tasks(), task('other')]);
  await runner.drain();
  expect(ran).toEqual(['first', 'other']);
});

test('a job is reported once it fails twice, and forgotten when it is no longer found', async () => {
  const { runner, task } = setUp(1, 0);
  for (const failing of [0, 1]) {
    runner.offer([task('bad', fail)]);
    await runner.drain();
    expect(runner.failing).toBe(failing);
  }
  runner.offer([]);
  expect(runner.failing).toBe(0);
});

test('a queue runs in order, one job at a time', async () => {
  const { runner, ran, task } = setUp(8);
  const ids = ['1', '2', '3'];
  runner.offer(ids.map((id) => task(id, undefined, 'field')));
  expect(ran).toEqual(['1']);
  await runner.drain();
  expect(ran).toEqual(ids);
});

test('a finished job runs again only if a later scan finds it', async () => {
  const { runner, ran, task } = setUp();
  const found = task('job');
  for (const offered of [() => found, () => found, () => task('job')]) {
    runner.offer([offered()]);
    await runner.drain();
    await new Promise((resolve) => setTimeout(resolve, 1));
  }
  expect(ran).toEqual(['job', 'job']);
});
