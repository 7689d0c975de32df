export default { title: 'Neighbour', tags: ['crowded'] };

// While it plays, it holds the thread whenever a story of Crowded asks, as a large scan would.
export const Greedy = {
  render: () => <p>Greedy</p>,
  async play() {
    await new Promise((end) => {
      let ending;
      top.crowd.open((ms) =>
        setTimeout(() => {
          if (!top.crowd.isOpen) return;
          top.crowd.holds += 1;
          for (const until = Date.now() + ms; Date.now() < until; );
          ending ??= setTimeout(end, 4000);
        }),
      );
    });
    top.crowd.isOpen = false;
  },
};
