// Each of these is healthy when opened alone. Right: `ok` from a check, and no finding from a run.
// Needs addon-a11y.
import React from 'react';
import { expect, waitFor } from 'storybook/test';

export default { title: 'Healthy' };

// A hint that CSS shows while the field has the focus.
export const FocusWithin = {
  render: () => <><style>{'.tip{display:none}.field:focus-within .tip{display:block}'}</style><div className="field"><input aria-label="Code" /><p className="tip">Six digits</p></div></>,
  play: async ({ canvas, userEvent }) => {
    await userEvent.click(canvas.getByRole('textbox'));
    await expect(canvas.getByText('Six digits')).toBeVisible();
  },
};

class Boundary extends React.Component {
  state = {};
  static getDerivedStateFromError = () => ({ failed: true });
  render = () => (this.state.failed ? <p role="alert">Try again later</p> : this.props.children);
}
const Broken = () => { throw new Error('meant to fail'); };
// Shows an error boundary's fallback. React 18 under `storybook dev`
// also reports the error to `window`.
// Right: `ok`, with at most a `console` finding.
export const Fallback = { render: () => <Boundary><Broken /></Boundary> };

// The team's parameter has options, and the story pins a built-in viewport that is not among them.
// Right: the width that the person's preview takes, which from 10.2 on is 700.
export const UnlistedViewport = {
  parameters: { viewport: { options: { kiosk: { name: 'Kiosk', styles: { width: '700px', height: '500px' } } } } },
  globals: { viewport: { value: 'mobile1' } },
  render: () => <p>Narrow</p>,
  play: () => waitFor(() => expect(window.innerWidth).toBe(700)),
};
