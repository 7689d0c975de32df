// Counts the listeners and timers that the addon holds. Storybook has its own, so the stack decides.
(() => {
  if (window !== top) return;

  function addonWithin(frames) {
    const limit = Error.stackTraceLimit;
    Error.stackTraceLimit = frames + 2;
    const { stack } = new Error();
    Error.stackTraceLimit = limit;
    return stack.includes('/sb-webmcp/');
  }

  const timers = new Set();
  const channelListeners = new WeakSet();
  let domListeners = [];
  let channel;
  // How many the addon has ever had; zero would mean that the stacks are misread.
  const taken = { channel: 0, dom: 0, timers: 0 };

  window.resources = {
    addonWithin,

    count() {
      const onChannel = Object.values(channel.events).flat().filter((one) => channelListeners.has(one));
      domListeners = domListeners.filter(({ signal }) => !signal?.aborted);
      return { taken, held: { channel: onChannel.length, dom: domListeners.length, timers: timers.size } };
    },

    watchChannel(watched) {
      channel = watched;
      const { addListener } = channel;
      channel.addListener = function (type, listener) {
        if (addonWithin(5)) {
          channelListeners.add(listener);
          taken.channel += 1;
        }
        return addListener.call(this, type, listener);
      };
    },
  };

  for (const [set, clear] of [['setTimeout', 'clearTimeout'], ['setInterval', 'clearInterval']]) {
    const [start, stop] = [window[set], window[clear]];
    window[set] = (callback, ...rest) => {
      if (!addonWithin(1)) return start(callback, ...rest);
      const id = start((...given) => {
        if (set === 'setTimeout') timers.delete(id);
        callback(...given);
      }, ...rest);
      timers.add(id);
      taken.timers += 1;
      return id;
    };
    window[clear] = (id) => {
      stop(id);
      timers.delete(id);
    };
  }

  const { addEventListener, removeEventListener } = EventTarget.prototype;
  EventTarget.prototype.addEventListener = function (type, listener, options) {
    // The browser ignores a listener that it already has.
    domListeners = domListeners.filter((one) => one.target !== this || one.type !== type || one.listener !== listener);
    if (addonWithin(1)) {
      domListeners.push({ target: this, type, listener, signal: options?.signal });
      taken.dom += 1;
    }
    return addEventListener.call(this, type, listener, options);
  };
  EventTarget.prototype.removeEventListener = function (type, listener, options) {
    const differs = (one) => one.target !== this || one.type !== type || one.listener !== listener;
    domListeners = domListeners.filter(differs);
    return removeEventListener.call(this, type, listener, options);
  };
})();
