import type { Deadlines } from './budget.js';
import type { Alarm } from './clock.js';
import type { StepContext } from './contract.js';
import type { Watcher } from './in-flight.js';
import type { Member } from './member.js';
import type { Phase } from './phases.js';
import type { Piece } from './piece.js';
import type { SourceReport } from './report.js';
import type { Steps } from './steps.js';
import { Tally } from './tally.js';

/** One passage of a source through stop, wait, abort and hand back. Work that comes later gets another. */
export interface Round {
  readonly phase: Phase;
  readonly deadlines: Deadlines;
  /** Something else to wait for, which may still give this source work. */
  readonly feeders?: () => Promise<unknown>;
}

/** Drains one source. It watches the source's work from the trigger on, however late its own phase comes. */
export class SourceDrain implements Watcher<unknown> {
  readonly member: Member;
  readonly #steps: Steps;
  readonly #roundNow: () => Round;
  readonly #tally: Tally<unknown>;
  readonly #toHandBack = new Set<Piece<unknown>>();
  #running: Promise<void> | undefined;
  #round: Round | undefined;
  #waiting = false;
  #stopping: Promise<void> | undefined;
  #stopEnded = false;
  #handingBack: Promise<void> | undefined;
  #left = false;
  /** False when a round has dealt with everything so far. */
  #needsRound = true;

  /** @param roundNow Gives the deadlines for something that happens outside a round. */
  constructor(member: Member, steps: Steps, roundNow: () => Round) {
    this.member = member;
    this.#steps = steps;
    this.#roundNow = roundNow;
    this.#tally = new Tally(member.adapter.confirm !== undefined);
    member.inFlight.watcher = this;
  }

  get aborting(): boolean {
    return this.#waiting && this.#round?.deadlines.abort.rung === true;
  }

  /** Calls `stop` in this tick. Waits for a round that is under way, and runs one if anything is left for it. */
  async drain(round: Round = this.#roundNow()): Promise<void> {
    if (this.#running) await round.deadlines.end.race(this.#running);
    if (this.#running || !this.#needsRound) return this.#running && round.deadlines.end.race(this.#running);
    let done = (): void => {};
    // Set before any verb runs, since a verb may close its client, and so come back here.
    this.#running = new Promise((resolve) => {
      done = resolve;
    });
    await this.#run(round);
    this.#running = undefined;
    done();
  }

  async #run(round: Round): Promise<void> {
    const { adapter, inFlight } = this.member;
    const { abort, abandon, end } = round.deadlines;
    this.#round = round;
    this.#waiting = true;

    const stopping = this.#stop(round);
    const off = abort.on(() => this.#abort(round));
    await abandon.race(stopping.then(round.feeders).then(() => inFlight.idle()));
    off();
    if (abort.rung) inFlight.abandon();
    this.#waiting = false;
    this.#needsRound = inFlight.undecided > 0;

    await stopping;
    await end.race(this.#handBack());
    if (adapter.confirm) await this.#step('confirm', round, end, (context) => this.#confirm(context));
    if (adapter.leave && !this.#left) {
      this.#left = true;
      await this.#step('leave', round, end, (context) => adapter.leave?.(context));
    }
    this.#round = undefined;
  }

  #stop(round: Round): Promise<void> {
    const { adapter } = this.member;
    this.member.stopped = true;
    this.#stopping ??= (async () => {
      if (adapter.stop) await this.#step('stop', round, round.deadlines.stop, (context) => adapter.stop?.(context));
      this.#stopEnded = true;
      this.#handBack();
    })();
    return this.#stopping;
  }

  #abort(round: Round): void {
    const { adapter, inFlight } = this.member;
    inFlight.abort((pieces) => {
      if (adapter.abort) this.#step('abort', round, round.deadlines.end, () => adapter.abort?.(pieces));
    });
  }

  /** Hands back what has come up, a batch at a time. What the abort cuts goes in one batch, to keep its order. */
  #handBack(): Promise<void> {
    const { adapter } = this.member;
    const ready = (): boolean =>
      this.#toHandBack.size > 0 && this.#stopEnded && !this.aborting && !(this.#waiting && adapter.ordered);

    this.#handingBack ??= (async () => {
      await undefined; // Lets an adapter's loop over its unstarted work end, so that it makes one batch.
      while (ready()) {
        const batch = [...this.#toHandBack].sort((a, b) => a.sequence - b.sequence);
        this.#toHandBack.clear();
        const round = this.#round ?? this.#roundNow();
        await this.#step('hand back', round, round.deadlines.end, async (context) => {
          await adapter.handBack?.(batch, context);
          this.#tally.handedBack(batch);
        });
      }
      this.#handingBack = undefined;
    })();
    return this.#handingBack;
  }

  async #confirm(context: StepContext): Promise<void> {
    const confirmed = this.#tally.confirming();
    await this.member.adapter.confirm?.(context);
    confirmed();
  }

  #step(verb: string, { phase }: Round, deadline: Alarm, run: (context: StepContext) => unknown): Promise<void> {
    return this.#steps.run(this.member.step(verb, phase, run), deadline);
  }

  begun(): void {
    this.#needsRound = true;
  }

  decided(piece: Piece<unknown>): void {
    const handingBack =
      this.member.adapter.handBack !== undefined &&
      !piece.concluded &&
      piece.outcome !== 'finished' &&
      piece.outcome !== 'dropped';
    this.#tally.record(piece, handingBack);
    if (handingBack) {
      this.#toHandBack.add(piece);
      this.#handBack();
    } else {
      this.#toHandBack.delete(piece);
    }
  }

  /** Cuts whatever began too late for any round, and counts. */
  report(): SourceReport {
    const { name, adapter, inFlight } = this.member;
    if (inFlight.undecided > 0) {
      inFlight.abort();
      inFlight.abandon();
    }
    const counted = this.#tally.report((piece) => this.member.idOf(piece));
    counted.unconfirmed += this.member.ask(() => adapter.unconfirmed?.()) ?? 0;
    return { name, kind: adapter.kind, ...counted };
  }
}
