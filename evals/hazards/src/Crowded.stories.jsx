import { useEffect, useState } from 'react';
import { createPortal } from 'react-dom';
import { within } from 'storybook/test';

// A test that sets `top.crowd` runs one of these beside Neighbour.
export default {
  title: 'Crowded',
  tags: ['crowded'],
  loaders: [async () => ({ hold: (await top.crowd?.opened) ?? (() => {}) })],
};

function Search({ hold, answer }) {
  const [stage, setStage] = useState(0);
  useEffect(() => {
    if (stage === 1) hold(1500);
    if (stage > 0 && stage < 4) setTimeout(setStage, 60, stage + 1);
  }, [stage]);
  return (
    <>
      <button onClick={() => setStage(1)}>Search</button>
      {stage === 4 && createPortal(<p>{answer}</p>, document.body)}
    </>
  );
}

const searching = (answer) => ({
  render: (_, { loaded }) => <Search hold={loaded.hold} answer={answer} />,
  async play({ canvas }) {
    // The wait begins first, so that the hold falls within it.
    const found = within(document.body).findByText('One result');
    canvas.getByRole('button').click();
    await found;
  },
});
export const Finds = searching('One result');
export const FindsNothing = searching('No results');

function Notice({ hold }) {
  const [isOpen, setOpen] = useState(true);
  useEffect(() => {
    setTimeout(setOpen, 4000, false);
    setTimeout(hold, 50, 4200);
  }, []);
  return isOpen ? <p role="status">Saved</p> : <p>Ready</p>;
}
export const Toast = { render: (_, { loaded }) => <Notice hold={loaded.hold} /> };
