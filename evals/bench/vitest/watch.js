// Keeps Vitest and its browser running, as addon-vitest does behind Storybook's test button.
// Each line of input runs every story, and is answered by a line that begins with "RESULT ".
import { createInterface } from 'node:readline';

import { createVitest } from 'vitest/node';

import { report } from './reporter.js';

// Vitest's own command sets these, and the plugin does nothing without them.
Object.assign(process.env, { VITEST: 'true', TEST: 'true', NODE_ENV: 'test' });

const requests = createInterface({ input: process.stdin })[Symbol.asyncIterator]();
const vitest = await createVitest('test', { watch: true, reporters: [{}] });
await vitest.standalone();
const files = await vitest.globTestSpecifications();

for await (const _ of requests) {
  const start = performance.now();
  const { testModules } = await vitest.runTestSpecifications(files, true);
  report(testModules, (performance.now() - start) / 1000);
}
await vitest.close();
process.exit();
