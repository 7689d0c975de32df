// Runs in a blank page of the Storybook's origin, and keeps all that a hidden frame's session hears.
async (source) => {
  const { HiddenFrame, copy_storage, own_deadline } = await import(
    URL.createObjectURL(new Blob([source], { type: 'text/javascript' }))
  );
  window.recorder?.frame.close();
  const frame = new HiddenFrame(await copy_storage(), () => {});
  const events = [];
  const began = performance.now();
  const receive = frame.preview.session.receive;
  frame.preview.session.receive = (event) => {
    events.push({ ...event, time: Math.round(event.time - began) });
    receive(event);
  };
  await frame.preview.started(own_deadline(60_000));
  window.recorder = {
    frame,
    events,
    /** Ends once nothing has happened for longer than any story here pauses. */
    async untilQuiet() {
      for (let count = -1; count < events.length; ) {
        count = events.length;
        await new Promise((go) => setTimeout(go, 2500));
      }
    },
  };
};
