// For a worker that has the setting `outOfDescriptors`, to which `run.start()` gives only a few.
import fs from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';

const MOST = 1_000;

/** Takes every file descriptor that is left, as a leak would, and lends one to the ledger for each of its writes. */
export function exhaustDescriptors() {
  const held = [];
  const takeAll = () => {
    try {
      while (held.length < MOST) held.push(fs.openSync('/dev/null'));
      throw new Error('This process has too many file descriptors to take them all');
    } catch (error) {
      if (error.code !== 'EMFILE') throw error;
    }
  };
  const { appendFileSync } = fs;
  fs.appendFileSync = (...args) => {
    fs.closeSync(held.pop());
    appendFileSync(...args);
    takeAll();
  };
  syncBuiltinESMExports();
  takeAll();
}
