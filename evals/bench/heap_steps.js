// Each lap is one navigation and ten calls: through our tools, or through Storybook's own API.
(() => {
  const STORIES = [
    ['icon--default', (lap) => ({ size: 16 + 8 * (lap % 19) })],
    ['button--solid', (lap) => ({ label: `Lap ${lap}` })],
    ['review--default', (lap) => ({ headline: `Lap ${lap}` })],
  ];

  async function call(name, input, ok = true) {
    const tool = await probe.tool(`storybook_${name}`);
    const result = JSON.parse(await document.modelContext.executeTool(tool, input));
    if (result.ok !== ok || result.verified === false) throw new Error(JSON.stringify(result));
  }

  async function answered(type, act) {
    const since = probe.events.length;
    act();
    await probe.event(type, since);
  }

  const sides = {
    async tools(storyId, args, globals) {
      await call('open_story', { storyId });
      await call('update_controls', args);
      await call('set_state', { storyId, globals });
      await call('set_state', { storyId, args: { nonesuch: 1 } }, false);
      await call('check_story', { storyId });
      for (const query of ['button', 'chekout', storyId]) {
        await call('get_context', {});
        await call('find_stories', { query });
      }
    },

    // Reading and refusing leave nothing in Storybook, so only the writes have a counterpart.
    async api(storyId, args, globals) {
      const { api } = probe;
      await answered('storyFinished', () => api.selectStory(storyId));
      await answered('storyArgsUpdated', () => api.updateStoryArgs(api.getCurrentStoryData(), args));
      await answered('storyFinished', () => api.updateGlobals(globals));
    },
  };

  window.runLaps = async (side, laps) => {
    for (let lap = 0; lap < laps; lap++) {
      const [storyId, args] = STORIES[lap % STORIES.length];
      await sides[side](storyId, args(lap), { theme: lap % 2 ? 'light' : 'dark' });
      probe.events.length = 0;
    }
  };
})();
