import { kafka } from 'services/kafka';
import { describe } from 'vitest';
import { openKafka } from '../../packages/testing/src/brokers/kafka.js';
import { useServer } from '../harness/servers.js';
import { AT_ONCE, scenarios } from '../scenarios/suite.js';
import { createTopic } from './topic.js';
import { transcript } from './transcript.js';

const server = useServer(kafka);

describe.for(['Kafka', 'consumer'])('a wrapped %s', (wraps) => {
  scenarios({
    server,
    consumer: new URL('./consumer.mjs', import.meta.url),
    async createQueue() {
      const broker = server.address;
      const topic = await createTopic(broker, AT_ONCE);
      return {
        settings: { broker, topic, partitions: AT_ONCE, wraps },
        open: () => openKafka({ brokers: [broker], topic, group: topic }),
      };
    },
    transcript: (coordinator) => transcript(server.address, wraps, coordinator),
    settlesAfterRestart: true,
    needsDescriptors: true,
  });
});
