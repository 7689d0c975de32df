import React from 'react';
import { createPortal } from 'react-dom';
import './card.css';
import cascade from './cascade.html?raw';
import semantics from './semantics.html?raw';

export default { title: 'Looks' };

// Unlike innerHTML, this keeps declarative shadow roots.
const Markup = ({ html }) => <div ref={(element) => element?.setHTMLUnsafe(html)} />;

export const Cascade = () => <Markup html={cascade} />;
export const Semantics = () => <Markup html={semantics} />;

export const Card = () => (
  <div className="card">
    <h2 className="title">Your plan</h2>
    <p className="hint">Renews in May</p>
    <div className="actions">
      <button>Keep</button>
      <button>Cancel plan</button>
    </div>
    {createPortal(<p role="status">Saved</p>, document.body)}
    <p data-webmcp="ignore">Left out</p>
  </div>
);

const otherOrigin = location.href.replace('127.0.0.1', 'localhost');

export const ForeignSheet = () => (
  <>
    <link rel="stylesheet" href={new URL('foreign.css', otherOrigin).href} />
    <Card />
  </>
);

// As Emotion and styled-components do in production: the <style> has no text.
const insertRule = (style) => style?.sheet.insertRule('.sc-1x2y { color: var(--text-muted); }');

export const Awkward = () => (
  <>
    <style ref={(style) => void insertRule(style)} />
    <p className="sc-1x2y">From script</p>
    <div data-testid="frame" style={{ width: 60, overflow: 'hidden' }}>
      <button style={{ width: 100 }}>Clipped</button>
      <button style={{ position: 'absolute', width: 100, left: 300 }}>Escaped</button>
    </div>
    <div style={{ position: 'relative' }}>
      <button>Covered</button>
      <div data-testid="veil" style={{ position: 'absolute', inset: 0 }} />
    </div>
    <p style={{ background: 'linear-gradient(red, blue)' }}>On a gradient</p>
    <div style={{ background: 'black' }}>
      <p style={{ background: 'rgb(255 255 255 / 0.2)', color: 'oklch(1 0 0)' }}>On a tint</p>
    </div>
  </>
);

export const Many = {
  args: { count: 500 },
  render: ({ count }) => (
    <ul>
      {Array.from({ length: count / 4 }, (_, row) => (
        <li key={row}>
          <span>Row {row}</span> <a href={`#${row}`}>Open {row}</a> <button>Remove {row}</button>
        </li>
      ))}
    </ul>
  ),
};
