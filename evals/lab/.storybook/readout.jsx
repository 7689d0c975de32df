import React from 'react';

// Its own colours keep the contrast right on any background.
const style = { background: '#fff', color: '#000', whiteSpace: 'pre-wrap', overflowWrap: 'anywhere' };

function plain(value, parents = []) {
  if (React.isValidElement(value)) return '[element]';
  if (['function', 'symbol', 'bigint'].includes(typeof value)) return `[${typeof value}]`;
  if (typeof value === 'number' && !Number.isFinite(value)) return `[${value}]`;
  if (value === null || typeof value !== 'object' || value.toJSON) return value;
  if (parents.includes(value)) return '[cycle]';
  const inner = (child) => plain(child, [...parents, value]);
  if (Array.isArray(value)) return value.map(inner);
  return Object.fromEntries(Object.entries(value).map(([key, child]) => [key, inner(child)]));
}

/** Prints what the story received, so that a test can check the screen and not only a result. */
export const withReadout = (Story, { id, args, globals }) => (
  <>
    <Story />
    <pre data-readout style={style}>
      {JSON.stringify(plain({ id, args, globals }))}
    </pre>
  </>
);
