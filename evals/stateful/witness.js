// Plays a step in the Manager, and keeps one ordered log of the calls, of the addon's writes and
// of what the previews report. A step runs wholly in the page, so that a cue is exact.
(() => {
  if (window !== top) return;

  const PATIENCE_MS = 60_000; // Past the longest wait of any tool.
  const TOOLS_PATIENCE_MS = 10_000;
  const LOCAL_FRAME = 'storybook-preview-iframe';
  const REQUESTS = ['updateStoryArgs', 'resetStoryArgs', 'updateGlobals', 'forceRemount'];
  const REPORTS = [
    'setCurrentStory', 'setGlobals', 'currentStoryWasSet', 'storyChanged', 'storyPrepared',
    'storyMissing', 'storyUnchanged', 'docsRendered', 'storyArgsUpdated', 'globalsUpdated',
    'storyRenderPhaseChanged', 'storyThrewException', 'storyFinished',
  ];
  const NO_PREVIEW = {
    showsStory: false, showsError: false, threw: false, readout: null,
    args: {}, exactArgs: {}, initialArgs: {}, globals: {}, initialGlobals: {},
  };

  let api;
  let log = [];
  let calls = [];
  let executing = 0;
  let questions = 0;
  let waiting = [];
  const answers = new Map();
  const reported = { args: {}, globals: {} };
  const earlierTools = new Map();

  function changed() {
    for (const wake of waiting.splice(0)) wake();
  }

  /** Resolves to whether `isDone` came true in time. It is asked again after each change. */
  async function until(isDone, patience = PATIENCE_MS) {
    let late = false;
    const timer = setTimeout(() => changed((late = true)), patience);
    while (!late && !isDone()) await new Promise((wake) => waiting.push(wake));
    clearTimeout(timer);
    return !late;
  }

  const withRef = (ref, id) => (ref ? `${ref}_${id}` : id);
  const refOfFrame = (id) => (id === LOCAL_FRAME ? '' : id.replace('storybook-ref-', ''));
  const frameOnScreen = () => document.querySelector('iframe[data-is-storybook=true]');

  function shown() {
    const page = api.getCurrentStoryData();
    return page ? withRef(page.refId, page.id) : '';
  }

  function routed() {
    const [, view, id] = new URLSearchParams(location.search).get('path').split('/');
    return view === 'settings' ? '' : id;
  }

  function note(type, facts) {
    log.push({ type, shown: shown(), ...facts });
    changed();
  }

  function noteRequest(type, { storyId, updatedArgs, globals, argNames, options }) {
    if (this.source) return note(type, { by: 'story' });
    // Without a target, Storybook sends a request to whichever preview is on screen.
    const ref = refOfFrame(options?.target ?? frameOnScreen()?.id ?? LOCAL_FRAME);
    note(type, {
      by: resources.addonWithin(12) ? 'addon' : 'person',
      storyId: storyId && withRef(ref, storyId),
      names: argNames ?? Object.keys(updatedArgs ?? globals ?? {}),
      values: updatedArgs ?? globals ?? {},
    });
  }

  function noteReport(type, payload) {
    const storyId = withRef(this.refId, payload?.storyId ?? payload?.id);
    if (type === 'storyPrepared' || type === 'storyArgsUpdated') {
      reported.args = { ...reported.args, [storyId]: payload.args };
    } else if (type === 'globalsUpdated' && !this.refId) {
      reported.globals = payload.userGlobals;
    } else {
      return note(payload?.newPhase ?? type, { storyId });
    }
    note(type, { storyId, reported: { ...reported } });
  }

  Object.defineProperty(probe, 'api', {
    get: () => api,
    set(given) {
      api = given;
      const channel = __STORYBOOK_ADDONS_MANAGER.getChannel();
      for (const [types, notice] of [[REQUESTS, noteRequest], [REPORTS, noteReport]]) {
        for (const type of types) {
          channel.on(type, function (payload) {
            notice.call(this, type, payload);
          });
        }
      }
      resources.watchChannel(channel);
    },
  });

  addEventListener('message', ({ data }) => {
    if (data?.witness === 'second-preview') note('second-preview');
    if (data?.witness === 'answer') changed(answers.set(data.id, JSON.parse(data.seen)));
  });

  // The browser answers a cancelled call at once, while its `execute` may still be cleaning up.
  const context = document.modelContext;
  if (!context) return;
  const register = context.registerTool.bind(context);
  context.addEventListener('toolchange', changed);
  context.registerTool = (tool, options) => {
    async function execute(input, client) {
      const key = tool.name + JSON.stringify(input);
      const call = calls.findIndex((one) => one.key === key && !one.began);
      if (call >= 0) calls[call].began = true;
      executing += 1;
      note('began', { call, reported: { ...reported } });
      try {
        return await tool.execute(input, client);
      } finally {
        executing -= 1;
        note('ended', { call });
      }
    }
    return register({ ...tool, execute }, options);
  };

  function startCall({ tool, input }) {
    const call = { key: tool + JSON.stringify(input), controller: new AbortController() };
    calls.push(call);
    context
      .executeTool(earlierTools.get(tool), input, { signal: call.controller.signal })
      .then((text) => ({ text }), ({ name }) => ({ rejection: name }))
      .then((outcome) => changed((call.outcome = outcome)));
  }

  /** The person has the Controls panel only for a story that is on screen and prepared. */
  const inPanel = (act) => ({ story, values }) => {
    const page = api.getCurrentStoryData();
    if (shown() === story && routed() === story && page.prepared) act(page, values);
  };

  const ACTS = {
    call: startCall,
    cancel: () => calls[0].controller.abort(),
    navigate({ story }) {
      const [id, ref] = story.split('_').reverse();
      // Between two stories of one id, Storybook changes the URL and never tells the preview.
      const isTwin = (other) => other !== story && other.split('_').at(-1) === id;
      if ([shown(), routed()].some(isTwin)) return;
      if (id) api.selectStory(id, undefined, { ref });
      else api.navigate('/settings/about');
    },
    edit: inPanel((page, values) => api.updateStoryArgs(page, values)),
    reset: inPanel((page) => api.resetStoryArgs(page)),
    switch: ({ values }) => api.updateGlobals(values),
    press: () => frameOnScreen()?.contentWindow.postMessage({ witness: 'press' }, '*'),
  };

  function ask(frameId, storyId) {
    const id = (questions += 1);
    document.getElementById(frameId)?.contentWindow.postMessage({ witness: 'ask', id, storyId }, '*');
    return id;
  }

  const callsAreOver = () => !executing && calls.every((call) => call.outcome);

  /** The preview's answer; undefined if something happened meanwhile, and null if nothing does. */
  async function look(page) {
    const { length } = log;
    const [id, ref] = page.split('_').reverse();
    const asked = [ask(LOCAL_FRAME, ref ? '' : id)];
    if (ref) asked.push(ask(`storybook-ref-${ref}`, id));
    const isOver = () => log.length > length || asked.every((one) => answers.has(one));
    if (!(await until(isOver))) return null;
    const seen = answers.get(asked.at(-1));
    answers.clear();
    return seen;
  }

  /** Ends once the calls are over and a whole round of looking has passed with no event. */
  async function settle() {
    while (await until(callsAreOver)) {
      const [{ length }, page] = [log, routed()];
      // Going to the settings emits nothing, so only React's commit tells that it is done.
      if (!page && shown()) {
        await probe.painted();
        continue;
      }
      const seen = page || frameOnScreen() ? await look(page) : NO_PREVIEW;
      if (seen === null) break;
      // A call that was cancelled at once may begin only now.
      const registered = seen && (await tools());
      if (seen && log.length === length && routed() === page) {
        return { screen: { id: page, ...seen }, tools: registered };
      }
    }
    return { screen: null };
  }

  async function tools() {
    const changes = probe.toolChanges;
    const registered = await context.getTools();
    const schemas = {};
    for (const tool of registered) {
      const { name, inputSchema } = tool;
      earlierTools.set(name, tool);
      schemas[name] = typeof inputSchema === 'string' ? JSON.parse(inputSchema) : inputSchema;
    }
    return { changes, schemas };
  }

  window.witness = {
    async play(moves) {
      [log, calls, probe.events.length] = [[], [], 0];
      for (const move of moves) {
        const isCue = (entry) => entry.type === move.cue || entry.by === move.cue;
        if (move.cue) await until(() => log.some(isCue) || callsAreOver());
        if (move.act !== 'call') note(move.act, { by: 'step' });
        ACTS[move.act](move);
      }
      const settled = await settle();
      const outcomes = calls.map((call) => call.outcome ?? { rejection: 'never answered' });
      return { ...settled, log, outcomes, errors: probe.errors.splice(0) };
    },

    async toolsAfter(changes) {
      return (await until(() => probe.toolChanges > changes, TOOLS_PATIENCE_MS)) ? tools() : null;
    },

    async audit() {
      const text = await context.executeTool(earlierTools.get('storybook_get_context'), {});
      // A tool that is no longer wanted goes on a timer of 0 ms, and the panel is drawn on one of
      // 50 ms. Timers fire in order, so both have by this one.
      await new Promise((go) => setTimeout(go, 50));
      return { context: JSON.parse(text), resources: resources.count() };
    },
  };
})();
