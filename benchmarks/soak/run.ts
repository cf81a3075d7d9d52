import { fileURLToPath } from 'node:url';
import { type Rehearsal, rehearse } from '@drainable/testing';
import type { Server } from 'services/server';
import { Freezer } from './freezer.js';
import { orderOf } from './orders.js';
import { freshQueue, type Target } from './targets.js';
import { handedBackIn, problemsOfDeploys, problemsOfFaults, unlistedIn } from './verdict.js';
import type { WorkerSettings } from './worker.js';

export const RUNS = ['deploys', 'faults'] as const;

const WORKER = fileURLToPath(new URL('worker.js', import.meta.url));
const PER_REPLACEMENT = 40;
const KILLED = 0.15;
const WORK_MS = 250;
/** Without faults, a busy machine must not fail a drain. With them, a freeze must be able to outlast one. */
const TIMEOUT_MS = { deploys: 20_000, faults: 2_000 };
const ABORT_GRACE_MS = 50;

export interface Plan {
  readonly deploys: number;
  readonly replicas: number;
  readonly seed: number;
  readonly signal: AbortSignal;
}

export interface Soaked {
  readonly result: Rehearsal;
  readonly counts: Record<string, number | null>;
  readonly problems: string[];
}

/** One run on one broker. */
export async function soak(target: Target, server: Server, run: (typeof RUNS)[number], plan: Plan): Promise<Soaked> {
  const { deploys, replicas, seed } = plan;
  const faulty = run === 'faults';
  if (faulty && !server.faults) throw new Error(`A freeze needs a server of our own: unset ${target.recipe.variable}`);
  const timeout = TIMEOUT_MS[run];
  const freezer = faulty && server.faults ? new Freezer(server.faults, seed, 2 * timeout) : undefined;
  const settings: WorkerSettings = {
    broker: await freshQueue(target, server.address),
    quorum: target.name === 'rabbitmq-quorum',
    kills: faulty,
    budget: { timeout, reserve: timeout - WORK_MS, abortGrace: ABORT_GRACE_MS },
  };

  let wave = 0;
  const result = await rehearse({
    ...plan,
    broker: settings.broker,
    command: [process.execPath, WORKER],
    env: { SOAK: JSON.stringify(settings) },
    messages: deploys * replicas * PER_REPLACEMENT,
    payload(id) {
      freezer?.onWave(wave);
      return orderOf(seed, id);
    },
    grace: timeout + 10_000,
    kill: faulty ? KILLED : 0,
    // The verdict holds each of these against the reports.
    allow: ['cut', 'repeated', 'overlapped'],
    quiet: 10_000,
    onProgress({ replaced }) {
      if (replaced > wave && replaced % (20 * replicas) === 0) {
        console.error(`${target.name}, ${run}: ${replaced / replicas} of ${deploys} deploys`);
      }
      wave = replaced;
    },
  }).finally(() => freezer?.thawed());

  const counts = {
    messages: result.published,
    lost: result.lost,
    'handed back': [...handedBackIn(result).values()].reduce((sum, { size }) => sum + size, 0),
    'other reruns': unlistedIn(result).length,
    kills: result.exits.filter(({ cause }) => cause === 'kill').length,
    freezes: freezer?.count ?? 0,
    'frozen drains': freezer?.drainsMetIn(result) ?? 0,
    'failed drains': result.exits.filter(({ report }) => report?.outcome === 'failed').length,
    seconds: Math.round(result.durationMs / 1_000),
  };
  return { result, counts, problems: faulty ? problemsOfFaults(result) : problemsOfDeploys(result) };
}
