import type { Adapter, Source, StepContext } from './contract.js';
import type { Phase } from './phases.js';
import type { DrainReport } from './report.js';
import type { State, Status } from './status.js';

export interface DrainOptions {
  /** Shown in the log and the report. @default 'drain' */
  reason?: string | undefined;
  /** A host's word that the process ends right after the drain, so that held locks may be shortened. @default false */
  exiting?: boolean | undefined;
}

/** Orders the shutdown of one process. Its methods need no `this`. */
export interface Coordinator {
  readonly state: State;
  /** Aborts at the trigger: start nothing long. A handler leaves early by throwing its reason. */
  readonly stopSignal: AbortSignal;
  /**
   * The signal of the message, batch, job or request that a handler was given, which aborts at its deadline.
   * For any other object, a signal that aborts with all work.
   */
  signalOf(work: object): AbortSignal;
  /** Runs the withdraw phase alone, with its whole delay. Starts no budget, runs once, and never rejects. */
  withdraw(): Promise<void>;
  /** Drains, or joins the drain that has begun. Never rejects, and never exits. */
  drain(options?: DrainOptions): Promise<DrainReport>;
  /** Drains, and then exits. It returns nothing, so a handler may call it. */
  shutdown(reason?: string): void;
  /** Adds a step to a phase. Returns a function that removes it. */
  hook(phase: Phase, name: string, fn: (context: StepContext) => unknown): () => void;
  /** Runs any other work, and has a drain wait for it in `tasks`. Rejects without running it once the drain has ended. */
  track<Result>(name: string, fn: (context: StepContext) => Result): Promise<Awaited<Result>>;
  /** Adds a listener for the report, which is awaited within the budget. Returns a function that removes it. */
  onReport(fn: (report: DrainReport, context: StepContext) => unknown): () => void;
  status(): Status;
  /** For adapters. */
  join<Subject = unknown>(adapter: Adapter<Subject>): Source<Subject>;
  /** Takes its listeners and its watchdog off the process, for tests and hot reload. */
  dispose(): void;
}
