// Leaves `window.stopwatch`, which times our tools and Storybook's own API by the same clock.
(() => {
  if (window !== top) return;

  const executes = new Map();
  const context = document.modelContext;
  const registerTool = context.registerTool.bind(context);
  context.registerTool = (tool, options) => {
    executes.set(tool.name, tool.execute);
    return registerTool(tool, options);
  };

  const event = (type, storyId) =>
    new Promise((resolve) => {
      const stop = probe.api.on(type, (payload) => {
        if (payload.storyId !== storyId) return;
        stop();
        resolve();
      });
    });

  async function rest() {
    await probe.painted();
    await new Promise((go) => requestIdleCallback(go, { timeout: 2000 }));
  }

  const stopwatch = (window.stopwatch = {
    /** What one side leaves for the Manager to draw must not run during the next one's turn. */
    async time(action) {
      await rest();
      const start = performance.now();
      const result = await action();
      const ms = performance.now() - start;
      await rest();
      return { ms, result };
    },

    async execute(name, input) {
      const execute = executes.get((await probe.tool(name)).name);
      const { signal } = new AbortController();
      return stopwatch.time(() => execute(input, { signal }));
    },

    async executeTool(name, input) {
      const tool = await probe.tool(name);
      const { ms, result } = await stopwatch.time(() => context.executeTool(tool, input));
      return { ms, result: JSON.parse(result) };
    },

    updateArgs: (args) =>
      stopwatch.time(() => {
        const story = probe.api.getCurrentStoryData();
        const updated = event('storyArgsUpdated', story.id);
        probe.api.updateStoryArgs(story, args);
        return updated;
      }),
  });
})();
