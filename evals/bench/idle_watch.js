// Leaves `window.watch`, which counts the timers that our bundle sets and the views it compiles.
(() => {
  if (window !== top) return;

  const pending = new Set();
  const watch = (window.watch = { timersSet: 0, compiles: 0, pending: () => pending.size });
  // The lines of a stack are the message, this function, the wrapper and then its caller.
  const callerIsOurs = () => new Error().stack.split('\n')[3]?.includes('webmcp');

  for (const [set, clear] of [
    ['setTimeout', 'clearTimeout'],
    ['setInterval', 'clearInterval'],
    ['requestAnimationFrame', 'cancelAnimationFrame'],
    ['requestIdleCallback', 'cancelIdleCallback'],
  ]) {
    const [start, stop] = [window[set], window[clear]];
    window[set] = (callback, ...rest) => {
      if (!callerIsOurs()) return start(callback, ...rest);
      watch.timersSet += 1;
      const id = start((...args) => {
        if (set !== 'setInterval') pending.delete(set + id);
        callback(...args);
      }, ...rest);
      pending.add(set + id);
      return id;
    };
    window[clear] = (id) => {
      pending.delete(set + id);
      stop(id);
    };
  }

  // The addon reads the toolbar's declarations whenever it compiles a story, and only then.
  document.addEventListener('readystatechange', async () => {
    const api = await probe.until('the API', () => probe.api);
    const { getGlobalTypes } = api;
    api.getGlobalTypes = () => {
      if (callerIsOurs()) watch.compiles += 1;
      return getGlobalTypes();
    };
  }, { once: true });
})();
