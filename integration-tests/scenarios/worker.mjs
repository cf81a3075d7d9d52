// The worker of the shared scenarios. The broker's part comes from the module `settings.consumer`: see suite.ts.
import { setTimeout as sleep } from 'node:timers/promises';
import { isDrainAbort } from '@drainable/core';
import { exhaustDescriptors } from '../harness/descriptors.mjs';
import { aborted, forever, gate, mark, note, settings, startCoordinator } from '../harness/in-worker.mjs';

const { consume } = await import(settings.consumer);
const coordinator = startCoordinator(settings.hosted ? { signals: [] } : {});
coordinator.hook('close', 'last', () => note('closed'));

const untilAbort = async (message) => {
  const signal = coordinator.signalOf(message.work);
  await aborted(signal);
  throw signal.reason;
};

const usually = (work) => async (message) => {
  await mark(message.id, () => work(message));
  await message.ack();
};

const HANDLERS = {
  quick: usually(() => {}),
  busy: usually(({ id }) => sleep(20 + ((Number(id) * 37) % 60))),
  gated: usually(() => gate('finish')),
  stuck: usually(forever),
  obeys: usually(untilAbort),
  leavesEarly: usually(async () => {
    await aborted(coordinator.stopSignal);
    throw new Error('giving up', { cause: coordinator.stopSignal.reason });
  }),
  shutsDown: usually(async () => {
    coordinator.shutdown('from a handler');
    await sleep(0);
  }),
  async catchRejects(message) {
    try {
      await mark(message.id, () => untilAbort(message));
    } catch {
      await message.reject();
    }
  },
  async finallyAcks(message) {
    try {
      await mark(message.id, () => untilAbort(message));
    } catch {
      // Swallowed, so that a client for which returning settles sees a success.
    } finally {
      await message.ack();
    }
  },
};

if (settings.outOfDescriptors) {
  gate('leak').then(() => {
    exhaustDescriptors();
    note('leaked');
  });
}

if (settings.crash) {
  gate('crash').then(() => {
    throw new Error('a bug in some other code');
  });
}

if (settings.signalWhile === 'before connecting') {
  coordinator.hook('consumers', 'connect', () => connect());
  note('ready');
  await gate('never');
} else if (settings.signalWhile === 'connecting') {
  const connecting = connect();
  coordinator.hook('consumers', 'connect', () => connecting);
  process.kill(process.pid, 'SIGTERM');
} else {
  const consumer = await connect();
  note('ready');
  if (settings.hosted) {
    await gate('drain');
    await coordinator.drain();
    note('drained');
    await gate('disconnect');
    await consumer.disconnect();
  }
}

function connect() {
  return consume({ ...settings.queue, coordinator, handle: HANDLERS[settings.handler ?? 'quick'] }).catch((error) => {
    if (!isDrainAbort(error)) throw error;
  });
}
