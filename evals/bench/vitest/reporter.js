// What a run's modules found, as one line that begins with "RESULT ".
export function report(testModules, seconds) {
  const tests = testModules.flatMap((module) =>
    Array.from(module.children.allTests(), (test) => ({
      id: test.meta().storyId,
      theme: module.project.name.split(':').at(-1),
      state: test.result().state,
      error: test.result().errors?.[0].message ?? '',
    })),
  );
  const unloaded = testModules.flatMap((module) => module.errors().map(({ message }) => message));
  console.log(`\nRESULT ${JSON.stringify({ seconds, tests, unloaded })}`);
}

// For `vitest run`, which its caller times.
export default class {
  onTestRunEnd(testModules) {
    report(testModules, 0);
  }
}
