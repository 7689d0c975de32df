// A run shortens axe's scan. Right: each story has the violations that it has on screen.
import React from 'react';
import { expect } from 'storybook/test';

export default { title: 'Scans', tags: ['scans'] };

const drawn = (html) => () => <div dangerouslySetInnerHTML={{ __html: html }} />;
// Storybook's hidden screens have a button, a link, a list, a heading and a table too.
const MIXED = `<h1>Order</h1><h4></h4><button></button><a href="/cart"></a><img src="data:,">
  <ul><p>Lamp</p></ul><table><tr><th></th><td headers="none">1</td></tr></table>
  <input><select></select><div role="slider" aria-label="Size"></div><div role="lamp">Lamp</div>
  <b aria-hidden="true" tabindex="3">Sale</b><p lang="zzzzz" style="color: #ddd">Pale</p>`;

export const Mixed = { render: drawn(MIXED) };
export const OnlySomeTags = {
  parameters: { a11y: { options: { runOnly: ['best-practice'] } } },
  render: drawn(MIXED),
};
export const RulesSwitched = {
  parameters: {
    a11y: {
      config: { rules: [{ id: 'button-name', enabled: false }] },
      options: { rules: { 'link-name': { enabled: false }, 'target-size': { enabled: true } } },
    },
  },
  render: drawn(`<button></button><a href="/cart"></a>
    <button aria-label="Less" style="padding: 2px"></button><button aria-label="More" style="padding: 2px"></button>`),
};
export const OnlyViolations = {
  parameters: { a11y: { options: { reporter: 'no-passes' } } },
  render: drawn('<button></button>'),
};
// Storybook's error screen has this id, and its own element comes first.
export const ClashingId = {
  render: drawn('<input aria-labelledby="error-message"><p id="error-message">Required</p>'),
};
export const InAShadowRoot = {
  render: () => <div ref={(host) => void (host && !host.shadowRoot && (host.attachShadow({ mode: 'open' }).innerHTML = '<img src="data:,">'))} />,
};
export const OwnScan = {
  render: drawn('<button>Pay</button>'),
  play: async ({ canvasElement }) => {
    const axe = (await import('axe-core')).default;
    const { inapplicable } = await axe.run(canvasElement);
    await expect(inapplicable.map((rule) => rule.id)).toContain('image-alt');
  },
};

// Tells `top.scans` when each scan of it began and ended, by a clock that no run has stopped.
const logged = (ms, children) => ({
  render: () => <p className="logged">Scanned{children}</p>,
  parameters: {
    a11y: {
      config: {
        rules: [{ id: 'logged', selector: '.logged', any: ['log'], enabled: true }],
        checks: [
          {
            id: 'log',
            evaluate() {
              const [pass, scan] = [this.async(), { began: top.Date.now() }];
              top.scans?.push(scan);
              setTimeout(() => pass(Boolean((scan.ended = top.Date.now()))), ms);
            },
          },
        ],
      },
    },
  },
});
export const Small = logged(0);
export const Large = logged(1000, Array.from({ length: 2000 }, (_, n) => <i key={n} />));
