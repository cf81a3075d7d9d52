import { fileURLToPath } from 'node:url';
import type { DrainReport } from '@drainable/core';
import { onTestFailed, onTestFinished, type TestContext } from 'vitest';
import { count } from '../../packages/testing/src/count.js';
import type { Entry } from '../../packages/testing/src/entry.js';
import { Ledger } from '../../packages/testing/src/ledger.js';
import { type Launch, Replica } from '../../packages/testing/src/replica.js';

/** For a test that waits out the deadline: the abort comes after a second, and a busy machine still has time to clean up. */
export const SHORT_BUDGET = { timeout: 9_000, reserve: 8_000, abortGrace: 300 };

/** For a test whose cleanup hangs, and so takes the whole of it. */
export const FAULT_BUDGET = { timeout: 5_000, reserve: 3_500, abortGrace: 200 };

/** A child process under test. Its script imports `in-worker.mjs`. */
export class Worker extends Replica {
  readonly #ledger: Ledger;

  constructor(name: string, launch: Launch, ledger: Ledger) {
    super(name, launch, ledger);
    this.#ledger = ledger;
  }

  /** What it has noted so far under this event. */
  notes(event: string): Entry[] {
    return this.#ledger.entries.filter((entry) => entry.replica === this.name && entry.event === event);
  }

  ids(event: string): string[] {
    return this.notes(event).map(({ id }) => id as string);
  }

  /** Waits until it has noted an event so many times, and returns the last. Fails if it exits first. */
  saw(event: string, times = 1): Promise<Entry> {
    return this.#ledger.until((entries) => {
      const own = entries.filter(({ replica }) => replica === this.name);
      const found = own.filter((entry) => entry.event === event)[times - 1];
      if (found || !own.some((entry) => entry.event === 'exited')) return found;
      throw new Error(`${this.name} exited before it noted "${event}" ${times} times:\n${this.output}`);
    });
  }

  /** Lets it past `gate(name)`. */
  open(name: string): void {
    this.tell(name);
  }

  /** Sends SIGTERM, and waits until its drain has begun. */
  async terminate(): Promise<void> {
    this.signal('SIGTERM');
    await this.saw('draining');
  }

  /** Waits for its exit. */
  async end() {
    const exit = await this.exited;
    return { ...exit, report: this.notes('report')[0]?.data as DrainReport, output: this.output };
  }
}

/** The processes of one test and their ledger. All end with the test, and a failure prints their output. */
export class Run {
  readonly ledger = new Ledger();
  readonly #workers: Worker[] = [];

  /** @param test A concurrent test must pass its context, since the global hooks would belong to another. */
  constructor(test: Pick<TestContext, 'onTestFinished' | 'onTestFailed'> = { onTestFinished, onTestFailed }) {
    test.onTestFinished(async () => {
      await Promise.all(this.#workers.map((worker) => worker.kill()));
      this.ledger.close();
    });
    test.onTestFailed(() => {
      for (const { name, output } of this.#workers) console.log(`--- ${name} ---\n${output.slice(-4_000)}`);
    });
  }

  /** Runs a script, which gets `settings` from `in-worker.mjs`. */
  start(script: URL, settings: object = {}, env: Launch['env'] = {}): Worker {
    const limit = 'outOfDescriptors' in settings ? ['sh', '-c', 'ulimit -n 512 && exec "$@"', 'sh'] : [];
    const command = [...limit, process.execPath, fileURLToPath(script)];
    return this.launch({ command, env: { WORKER_SETTINGS: JSON.stringify(settings), ...env } });
  }

  launch(launch: Launch): Worker {
    const worker = new Worker(`worker-${this.#workers.length + 1}`, launch, this.ledger);
    this.#workers.push(worker);
    return worker;
  }

  /** Waits until each of these messages has been done by some worker. */
  async allDone(ids: readonly string[]): Promise<void> {
    await this.ledger.until((entries) => {
      const done = new Set(entries.filter(({ event }) => event === 'done').map(({ id }) => id));
      return ids.every((id) => done.has(id));
    });
  }

  count(ids: readonly string[]) {
    return count(ids, this.ledger.entries);
  }
}
