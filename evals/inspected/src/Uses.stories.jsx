import React, { useRef, useState } from 'react';
import { useArgs } from 'storybook/preview-api';
import { expect, fn, waitFor, within } from 'storybook/test';
import { isBroken } from './broken.js';

// Lets a test try a generated play function without another build.
const source = localStorage.getItem('play');
const play = source && Function('expect', 'waitFor', 'within', `return ${source}`)(expect, waitFor, within);

export default { title: 'Uses', ...(play && { play }) };

function SignUpForm({ onSubmit }) {
  const [greeting, setGreeting] = useState('');
  const [problem, setProblem] = useState('');
  const submit = (event) => {
    event.preventDefault();
    const values = Object.fromEntries(new FormData(event.target));
    onSubmit(values);
    if (!isBroken()) setTimeout(() => setGreeting(`Welcome, ${values.name}`), 600);
  };
  const check = ({ target }) => setProblem(target.value.includes('@') ? '' : 'That is no address');
  return (
    <form aria-label="Sign up" onSubmit={submit} style={{ display: 'grid', gap: 8, width: 260 }}>
      <label>Name <input name="name" /></label>
      <label>Email <input name="email" onBlur={check} /></label>
      {problem && <p role="alert">{problem}</p>}
      <label>Password <input name="password" type="password" /></label>
      <label>
        Plan <select name="plan"><option value="free">Free</option><option value="team">Team</option></select>
      </label>
      <label><input name="terms" type="checkbox" /> I agree</label>
      <button>Create account</button>
      <p role="status">{greeting}</p>
    </form>
  );
}

export const SignUp = { args: { onSubmit: fn() }, render: (args) => <SignUpForm {...args} /> };

export const Obstacles = () => {
  const [clicks, setClicks] = useState(0);
  const [isBroken, setBroken] = useState(false);
  const dialog = useRef();
  const count = () => setClicks(clicks + 1);
  const fail = () => {
    throw new Error('The handler broke');
  };
  if (isBroken) throw new Error('The render broke');
  return (
    <>
      <p>Clicks: {clicks}</p>
      <button onClick={count}>Count</button>
      <button onClick={count} disabled>Off</button>
      <button onClick={count} aria-disabled>Said to be off</button>
      <div style={{ position: 'relative' }}>
        <button onClick={count}>Covered</button>
        <div style={{ position: 'absolute', inset: 0 }}>Veil</div>
      </div>
      <div style={{ height: 0, overflow: 'hidden' }}><button onClick={count}>Collapsed</button></div>
      <input aria-label="Fixed" readOnly />
      <button onClick={fail}>Throw</button>
      <button onClick={() => setBroken(true)}>Crash</button>
      <a href="/elsewhere" onClick={(event) => event.stopPropagation()}>Leave</a>
      <a href="/tab" target="_blank">New tab</a>
      <button onClick={() => (location.href = '/scripted')}>Redirect</button>
      <form action="/search"><input name="q" aria-label="Search" /></form>
      <button onClick={() => dialog.current.showModal()}>Open</button>
      <dialog ref={dialog} aria-label="Native"><form method="dialog"><button>Close</button></form></dialog>
      <button onClick={count} style={{ display: 'block', marginTop: 2000 }}>Far below</button>
    </>
  );
};

export const Stepper = {
  args: { value: 1, label: 'More' },
  render: function Render({ value, label }) {
    const [, updateArgs] = useArgs();
    return (
      <>
        <button onClick={() => updateArgs({ value: value + 1 })}>{label}</button>
        <output>{value}</output>
        <textarea aria-label="Notes" />
      </>
    );
  },
};

export const Gift = () => {
  const [isGift, setGift] = useState(false);
  const [greeting, setGreeting] = useState('');
  const [hasCoupon, setCoupon] = useState(false);
  return (
    <>
      <label><input type="checkbox" checked={isGift} onChange={() => setGift(!isGift)} /> It is a gift</label>
      {isGift && <input aria-label="Greeting" value={greeting} onChange={({ target }) => setGreeting(target.value)} />}
      <output>The card says: {greeting}</output>
      {hasCoupon ? <input aria-label="Coupon" /> : <button onClick={() => setCoupon(true)}>Add a coupon</button>}
    </>
  );
};

const ONE_PIXEL = { position: 'absolute', width: 1, height: 1, overflow: 'hidden', whiteSpace: 'nowrap' };

export const Announcer = () => {
  const [isLoaded, setLoaded] = useState(false);
  return (
    <>
      <button onClick={() => setLoaded(true)}>Load</button>
      <div role="log" style={ONE_PIXEL}><span>{isLoaded ? 'Spoken after' : 'Spoken before'}</span></div>
      <p>{isLoaded ? 'Three rows' : 'No rows'}</p>
      <div style={ONE_PIXEL}>{isLoaded && <p style={{ position: 'fixed', top: 90 }}>A toast</p>}</div>
    </>
  );
};

export const Secret = {
  args: { apiKey: 'sk-live-12345' },
  parameters: { webmcp: { exclude: ['apiKey'] } },
  render: ({ apiKey }) => (
    <>
      <button style={{ '--key': `"${apiKey}"` }} onClick={({ target }) => target.after(`Copied ${apiKey}`)}>
        Copy {apiKey}
      </button>
      <input aria-label="Key" defaultValue={apiKey} />
    </>
  ),
};

export const Private = { parameters: { webmcp: { disable: true } }, render: () => <button>Pay</button> };
