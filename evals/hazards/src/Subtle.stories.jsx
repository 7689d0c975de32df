import React from 'react';
import { expect } from 'storybook/test';

export default { title: 'Subtle' };

const after = (ms) => new Promise((go) => setTimeout(go, ms));

// Right: no finding.
export const SkipLink = {
  render: () => <><style>{'.skip{opacity:0}.skip:focus{opacity:1}'}</style><a className="skip" href="#main">Skip</a></>,
  play: async ({ canvas, userEvent }) => {
    await userEvent.tab();
    await expect(canvas.getByRole('link')).toBeVisible();
  },
};
// Right: no finding. The text is white by `fill`, whatever `color` says.
export const ChartLabel = {
  render: () => <div style={{ background: '#000', color: '#000' }}><svg width="200" height="40"><text y="20" fill="#fff">Sales</text></svg></div>,
};
// Right: only a `console` finding.
export const Ignored = {
  parameters: { test: { dangerouslyIgnoreUnhandledErrors: true } },
  render: () => <p>Noisy</p>,
  play: () => void Promise.reject(new Error('A known noise')),
};

function Body() {
  const [rows, setRows] = React.useState([]);
  React.useEffect(() => {
    const { readable, writable } = new TransformStream();
    new Response(readable).json().then(setRows);
    // Too late for a check to wait for the timer itself.
    setTimeout(() => new Blob(['null']).stream().pipeTo(writable), 2500);
  }, []);
  return <p>{rows.length} rows</p>;
}
// Its response has come, and the body that crashes it has not. Right: `error`.
export const SlowBody = { render: () => <Body /> };

// One link under two generated classes, and two buttons under one. Right: three findings.
const faint = { color: '#ccc' };
export const LinkHere = { render: () => <a className="sc-bdVaJa iHZvIS" style={faint} href="#terms">Terms</a> };
export const LinkThere = { render: () => <a className="sc-htpNat kXyZab" style={faint} href="#terms">Terms</a> };
export const Buttons = {
  render: () => ['Save', 'Cancel'].map((text) => <button key={text} className="css-1x2y3z" style={faint}>{text}</button>),
};

// Right: no finding. They take long, so a test asks for them by their tag.
export const LongPlay = {
  tags: ['slow'],
  render: () => <p>Patient</p>,
  play: async ({ step }) => {
    for (let n = 0; n < 14; n += 1) await step(`Step ${n}`, () => after(2000));
  },
};
export const BigTable = {
  tags: ['slow'],
  render: () => <table><tbody>{Array.from({ length: 5000 }, (_, n) => <tr key={n}><td>Row</td><td>{n}</td></tr>)}</tbody></table>,
};
export const ManyNodes = {
  tags: ['slow'],
  render: () => Array.from({ length: 500 }, (_, n) => <div key={n}>{Array.from({ length: 100 }, (_, m) => <span key={m} />)}</div>),
};
