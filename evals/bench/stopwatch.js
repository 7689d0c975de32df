// Leaves `window.stopwatch`, which times our tools and Storybook's own API by the same clock.
(() => {
  if (window !== top) return;

  const context = document.modelContext;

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

    async executeTool(name, input) {
      const tool = await probe.tool(name);
      const { ms, result } = await stopwatch.time(() => context.executeTool(tool, input));
      return { ms, result: JSON.parse(result) };
    },

    /** The least that a tool can do to update a control: send it, and wait for Storybook's event. */
    offerBareTool: (name) =>
      context.registerTool({
        name,
        description: 'Updates the args of the story on screen.',
        inputSchema: { type: 'object' },
        async execute(args) {
          const story = probe.api.getCurrentStoryData();
          const updated = event('storyArgsUpdated', story.id);
          probe.api.updateStoryArgs(story, args);
          await updated;
          return { ok: true };
        },
      }),
  });
})();
