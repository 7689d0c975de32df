import React from 'react';
import { Button } from './Button.jsx';

export default { title: 'Restless' };

const draw = (canvas) => canvas?.getContext('2d').fillRect(0, 0, 9, 9);

// In the tab, `top` has a clock that no run can replay.
export const Clock = { render: () => <><p>{top.Date.now()}</p><Button label="Refresh" /></> };
export const Minutes = { render: () => <p>Minute {Math.floor(new Date() / 60000)}</p> };
export const Coin = {
  render: () => [1, 2, 3].map((n) => <p key={n}>{n}: {Math.random() < 0.5 ? 'Heads' : 'Tails'}</p>),
};
export const Spinner = {
  render: () => (
    <>
      <style>{'@keyframes spin { to { rotate: 1turn } }'}</style>
      <p style={{ width: 60, animation: 'spin 0.7s linear infinite' }}>Loading</p>
    </>
  ),
};
export const Chart = { render: () => <canvas ref={draw} /> };
export const Marked = {
  parameters: { chromatic: { ignoreSelectors: ['time'] } },
  render: () => <p><b data-webmcp="ignore">{Math.random()}</b> at <time>{Date.now()}</time></p>,
};
export const LeftOut = { parameters: { webmcp: { compare: false } }, render: () => Math.random() };
export const NoSnapshot = {
  parameters: { chromatic: { disableSnapshot: true } },
  render: () => Math.random(),
};
