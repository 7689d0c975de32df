import React from 'react';

export function Tabs({ panels }) {
  const [open, setOpen] = React.useState(Object.keys(panels)[0]);
  return (
    <>
      <div role="tablist">
        {Object.keys(panels).map((name) => (
          <button key={name} role="tab" aria-selected={name === open} disabled={!panels[name]} onClick={() => setOpen(name)}>
            {name}
          </button>
        ))}
      </div>
      <div role="tabpanel">{panels[open]}</div>
    </>
  );
}
