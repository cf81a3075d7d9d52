import { setTimeout as sleep } from 'node:timers/promises';
import { type Coordinator, createCoordinator, type DrainReport } from '@drainable/core';
import { describe, expect, onTestFinished, test } from 'vitest';
import type { BrokerQueue } from '../../packages/testing/src/broker.js';
import { FAULT_BUDGET, Run, SHORT_BUDGET } from '../harness/run.js';
import type { TestServer } from '../harness/servers.js';

/** How many messages a consumer must run at once. */
export const AT_ONCE = 4;

export interface BrokerUnderTest {
  server: TestServer;
  /**
   * A module that exports `consume({ ...queue.settings, coordinator, handle })`. That connects, wraps its client, and
   * resolves with `{ disconnect() }` once it is consuming; `disconnect` closes only what a drain leaves to the user.
   * It calls `handle({ id, work, ack, reject })` for each message, AT_ONCE at a time, where `id` is the published id and
   * `work` is for `signalOf`. Where returning settles a message, `ack` does nothing and `reject` throws.
   */
  consumer: URL;
  /** Makes an empty queue that outlives a crash of the broker. The first AT_ONCE messages on it can all run at once. */
  createQueue(): Promise<TestQueue>;
  /** Makes the same calls on every run, on clients that it wraps only if given a coordinator, and returns all that it saw. */
  transcript(coordinator: Coordinator | undefined): Promise<unknown[]>;
  /** Whether the client can still settle a message after the broker has restarted under it. */
  settlesAfterRestart?: boolean;
  /** Whether the client may have to open a file or a socket in order to settle a message. */
  needsDescriptors?: boolean;
}

export interface TestQueue {
  /** JSON, for `consume`. */
  settings: object;
  /** Called for each use, since the broker may have restarted. */
  open(): Promise<BrokerQueue>;
  /** How many messages are dead-lettered or have failed. Left out where the broker has no such thing. */
  failed?(): Promise<number>;
}

const WORKER = new URL('./worker.mjs', import.meta.url);
const NO_COST = { lost: [], cut: [], repeated: [], overlapped: [] };

/** The scenarios that every broker must pass. */
export function scenarios(broker: BrokerUnderTest) {
  async function given(messages: number) {
    const queue = await broker.createQueue();
    const run = new Run();
    const ids: string[] = [];
    const using = async <T>(use: (opened: BrokerQueue) => Promise<T>) => {
      const opened = await queue.open();
      return use(opened).finally(() => opened.close());
    };
    const publish = async (count: number) => {
      const fresh = Array.from({ length: count }, (_, index) => String(ids.length + index));
      ids.push(...fresh);
      if (count > 0) await using((opened) => opened.publish(fresh.map((id) => ({ id, payload: { id } }))));
    };
    const start = (settings: object = {}) =>
      run.start(WORKER, { consumer: broker.consumer.href, queue: queue.settings, ...settings });

    /** A worker in which AT_ONCE handlers are running. */
    const busy = async (settings: object) => {
      const worker = start(settings);
      await Promise.all([worker.saw('ready'), worker.saw('begun', AT_ONCE)]);
      return worker;
    };

    /** Has a peer empty the queue. The messages published last show that nothing earlier is still to come. */
    const finishOnPeer = async () => {
      await publish(AT_ONCE);
      const peer = start();
      await Promise.all([peer.saw('ready'), run.allDone(ids)]);
      peer.signal('SIGTERM');
      expect(await peer.end()).toMatchObject({ code: 0 });
      return run.count(ids);
    };

    await publish(messages);
    return { queue, run, ids, publish, start, busy, finishOnPeer, inspect: () => using((opened) => opened.inspect()) };
  }

  test('rolling deploys under load lose, cut and repeat nothing', async () => {
    const { run, ids, publish, start } = await given(0);
    let old = start({ handler: 'busy' });
    await old.saw('ready');
    for (let deploy = 0; deploy < 4; deploy++) {
      const next = start({ handler: 'busy' });
      await next.saw('ready');
      const begun = old.notes('begun').length;
      await publish(60);
      await old.saw('begun', begun + 2);
      old.signal('SIGTERM');
      expect(await old.end()).toMatchObject({ code: 0, report: { outcome: 'clean' } });
      old = next;
    }
    await run.allDone(ids);
    old.signal('SIGTERM');
    expect(await old.end()).toMatchObject({ code: 0 });
    expect(run.count(ids)).toMatchObject(NO_COST);
  });

  test('running handlers finish, no other starts, and the report counts them', async () => {
    const { busy, finishOnPeer } = await given(3 * AT_ONCE);
    const worker = await busy({ handler: 'gated' });
    await worker.terminate();
    worker.open('finish');
    const { code, report } = await worker.end();

    expect({ code, outcome: report.outcome }).toEqual({ code: 0, outcome: 'clean' });
    expect(total(report, 'finished')).toBe(AT_ONCE);
    expect(worker.ids('begun')).toHaveLength(AT_ONCE);
    expect(await finishOnPeer()).toMatchObject(NO_COST);
  });

  test.for([
    ['is stuck', 'stuck', 'abandoned'],
    ['obeys its signal', 'obeys', 'handedBack'],
    ['leaves at stopSignal', 'leavesEarly', 'handedBack'],
    ['rejects in its catch', 'catchRejects', 'handedBack'],
    ['acks in its finally', 'finallyAcks', 'handedBack'],
  ] as const)(
    'the message of a handler that %s is handed back, and never acked or failed',
    async ([, handler, outcome]) => {
      const { queue, busy, finishOnPeer } = await given(AT_ONCE);
      const worker = await busy({ handler, coordinator: SHORT_BUDGET });
      worker.signal('SIGTERM');
      const { code, report } = await worker.end();

      expect({ code, outcome: report.outcome }).toEqual({ code: 0, outcome: 'handed-back' });
      expect(total(report, outcome)).toBe(AT_ONCE);
      expect(total(report, 'finished')).toBe(0);
      expect(new Set(report.sources.flatMap(({ unfinished }) => unfinished.map(({ id }) => id))).size).toBe(AT_ONCE);
      expect(await finishOnPeer()).toMatchObject({ lost: [], repeated: [] });
      if (queue.failed) expect(await queue.failed()).toBe(0);
    },
  );

  describe('a signal', () => {
    test('while idle gives a clean exit', async () => {
      const worker = (await given(0)).start();
      await worker.saw('ready');
      worker.signal('SIGTERM');
      expect(await worker.end()).toMatchObject({ code: 0, report: { outcome: 'clean', reason: 'SIGTERM' } });
    });

    test.for(['before connecting', 'connecting'])('%s starts no message after it', async (signalWhile) => {
      const { run, start, finishOnPeer } = await given(AT_ONCE);
      const worker = start({ signalWhile });
      if (signalWhile === 'before connecting') await worker.saw('ready').then(() => worker.signal('SIGTERM'));
      expect(await worker.end()).toMatchObject({ code: 0, report: { outcome: 'clean' } });

      const events = run.ledger.entries.map(({ event }) => event);
      expect(events.slice(events.indexOf('draining'))).not.toContain('begun');
      expect(await finishOnPeer()).toMatchObject(NO_COST);
    });

    test('sent twice skips to the abort, in one drain', async () => {
      const { busy, finishOnPeer } = await given(AT_ONCE);
      const worker = await busy({ handler: 'obeys', coordinator: { timeout: 600_000, reserve: 10_000 } });
      await worker.terminate();
      await sleep(700); // A repeat that came sooner would be the same Ctrl-C.
      worker.signal('SIGTERM');
      const { code, report } = await worker.end();

      expect({ code, handedBack: total(report, 'handedBack') }).toEqual({ code: 0, handedBack: AT_ONCE });
      expect(worker.notes('report')).toHaveLength(1);
      expect(await finishOnPeer()).toMatchObject(NO_COST);
    });

    test('from inside a handler lets that handler finish', async () => {
      const { start, finishOnPeer } = await given(AT_ONCE);
      const worker = start({ handler: 'shutsDown' });
      const { code, report } = await worker.end();

      expect({ code, reason: report.reason }).toEqual({ code: 0, reason: 'from a handler' });
      expect(worker.ids('done')).toEqual(worker.ids('begun'));
      expect(total(report, 'finished')).toBe(1);
      expect(await finishOnPeer()).toMatchObject(NO_COST);
    });
  });

  test('an uncaught error lets the handlers finish, is printed, and exits with 1', async () => {
    const { busy, finishOnPeer } = await given(AT_ONCE);
    const worker = await busy({ handler: 'gated', crash: true });
    worker.open('crash');
    await worker.saw('draining');
    worker.open('finish');
    const { code, report, output } = await worker.end();

    expect({ code, finished: total(report, 'finished') }).toEqual({ code: 1, finished: AT_ONCE });
    expect(output).toContain('a bug in some other code');
    expect(await finishOnPeer()).toMatchObject(NO_COST);
  });

  test('kill -9 loses nothing', async () => {
    const { busy, finishOnPeer } = await given(2 * AT_ONCE);
    await (await busy({ handler: 'stuck' })).kill();
    const { lost, cut } = await finishOnPeer();
    expect({ lost, cut: cut.length }).toEqual({ lost: [], cut: AT_ONCE });
  });

  test('after drain() the broker holds nothing for the process, which then ends by itself', async () => {
    const { busy, inspect } = await given(3 * AT_ONCE);
    const worker = await busy({ handler: 'gated', hosted: true });
    worker.open('drain');
    await worker.saw('draining');
    worker.open('finish');
    await worker.saw('drained');

    // A broker learns of a closed socket a moment after the client has closed it.
    const holdings = async () => {
      const { waiting, consumers, unacked, activeJobs } = await inspect();
      return { waiting: waiting ?? 2 * AT_ONCE, held: (consumers ?? 0) + (unacked ?? 0) + (activeJobs ?? 0) };
    };
    await expect.poll(holdings, { timeout: 30_000 }).toEqual({ waiting: 2 * AT_ONCE, held: 0 });
    worker.open('disconnect');
    expect(await worker.end()).toMatchObject({ code: 0, signal: null, report: { outcome: 'clean' } });
  });

  test('without a drain, a wrapped client gives the same results, errors and order as a bare one', async () => {
    const coordinator = createCoordinator({ signals: [], logger: false });
    onTestFinished(async () => void (await coordinator.drain()));
    const bare = await broker.transcript(undefined);
    expect(bare.length).toBeGreaterThan(0);
    expect(await broker.transcript(coordinator)).toEqual(bare);
  });

  test('with no file descriptor left, nothing is lost and the report is true', async () => {
    const { busy, finishOnPeer } = await given(AT_ONCE);
    const coordinator = broker.needsDescriptors ? FAULT_BUDGET : {};
    const worker = await busy({ handler: 'gated', outOfDescriptors: true, coordinator });
    worker.open('leak');
    await worker.saw('leaked');
    await worker.terminate();
    worker.open('finish');
    const { code, report } = await worker.end();

    expect(code).toBe(broker.needsDescriptors && report.outcome === 'failed' ? 1 : 0);
    expect(total(report, 'finished') + total(report, 'unconfirmed')).toBe(AT_ONCE);
    const { lost, repeated } = await finishOnPeer();
    expect(lost).toEqual([]);
    expect(repeated.length).toBeLessThanOrEqual(total(report, 'unconfirmed'));
  });

  test.for(['frozen', 'killed', 'restarted'] as const)(
    'with the broker %s during the drain, the report is true and the later phases run',
    { timeout: 400_000 },
    async (fault, context) => {
      const faults = broker.server.faults(context);
      const { busy, finishOnPeer } = await given(AT_ONCE);
      const coordinator = fault === 'restarted' ? { timeout: 300_000 } : FAULT_BUDGET;
      const worker = await busy({ handler: 'gated', coordinator });
      await worker.terminate();
      await (fault === 'frozen' ? faults.freeze() : faults.kill());
      if (fault === 'restarted') await faults.restart();
      worker.open('finish');
      const { code, report } = await worker.end();

      // An exit code at all shows that the deadline held: the watchdog ends a process with a signal.
      const confirmed = fault === 'restarted' && broker.settlesAfterRestart && report.outcome !== 'failed';
      expect(code).toBe(confirmed ? 0 : 1);
      if (!confirmed) expect(total(report, 'unconfirmed')).toBeGreaterThan(0);
      expect(worker.notes('closed')).toHaveLength(1);

      if (fault !== 'restarted') await (fault === 'frozen' ? faults.thaw() : faults.restart());
      const { lost, repeated } = await finishOnPeer();
      expect(lost).toEqual([]);
      expect(repeated.length).toBeLessThanOrEqual(AT_ONCE - total(report, 'finished'));
    },
  );
}

type Counted = 'finished' | 'unstarted' | 'handedBack' | 'abandoned' | 'dropped' | 'unconfirmed';

/** One count of a report, over all its sources. */
export function total(report: DrainReport, outcome: Counted): number {
  return report.sources.reduce((sum, source) => sum + source[outcome], 0);
}
