// With `window.EDITED`, each of these changes in a way that could slip through a gate.
import React, { useEffect, useState } from 'react';
import { expect } from 'storybook/test';

export default { title: 'Gate' };

const edit = (before, after) => (window.EDITED ? after : before);
const paint = (canvas) => canvas && Object.assign(canvas.getContext('2d'), { fillStyle: edit('red', 'blue') }).fillRect(0, 0, 40, 40);
let renders = 0;

export const Hover = { render: () => <><style>{`.tip { color: #000 } .tip:hover { background: ${edit('#ff0000', '#0000ff')} }`}</style><p className="tip">Tip</p></> };
export const TurnsRandom = { render: () => <p>Total {edit(1, `${performance.timeOrigin} ${(renders += 1)}`)}</p> };
export const TurnsLeftOut = { render: () => <p>{edit('A', 'B')}</p>, parameters: { webmcp: { compare: !window.EDITED } } };
export const InAScroller = { render: () => <div tabIndex={0} style={{ height: 100, overflow: 'auto' }}><div style={{ height: 900 }}>Top</div><canvas ref={paint} /></div> };
export const OnATallPage = { render: () => <div style={{ paddingTop: 20000 }}><canvas ref={paint} /></div> };
export const FailsSooner = {
  render: () => <p>Steps</p>,
  play: async () => {
    await expect(edit(true, false)).toBe(true);
    await expect(false).toBe(true);
  },
};
export const CrashesLate = {
  render: function Late() {
    const [isDue, setDue] = useState(false);
    useEffect(() => void setTimeout(() => setDue(edit(false, true)), 3000), []);
    if (isDue) throw new Error('Late');
    return <p>Soon</p>;
  },
};
