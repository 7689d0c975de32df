// Each moves, or reads the time or luck, and must look the same in every run.
import React, { lazy, useEffect, useRef, useState } from 'react';
import { expect, waitFor } from 'storybook/test';

export default { title: 'Steady', render: () => <p>Still</p> };

// One pixel, red and then blue, for a fiftieth of a second each.
const GIF = 'data:image/gif;base64,R0lGODlhAQABAPAAAP8AAAAA/yH/C05FVFNDQVBFMi4wAwEAAAAh+QQAAgAAACwAAAAAAQABAAACAkQBACH5BAACAAAALAAAAAABAAEAAAICTAEAOw==';

function useFrames() {
  const [time, setTime] = useState(0);
  const frame = useRef();
  useEffect(() => {
    const step = (now) => {
      setTime(now);
      frame.current = requestAnimationFrame(step);
    };
    frame.current = requestAnimationFrame(step);
    return () => cancelAnimationFrame(frame.current);
  }, []);
  return Math.round(time / 7) % 90;
}

function Toast() {
  const [isShown, setShown] = useState(true);
  useEffect(() => void setTimeout(() => setShown(false), 4000), []);
  return isShown && <p role="status">Saved</p>;
}

function Tall() {
  useEffect(() => {
    const complain = () => reportError(new Error(`Resized to ${innerWidth}`));
    addEventListener('resize', complain);
    return () => removeEventListener('resize', complain);
  }, []);
  return <p style={{ height: 4000, background: 'linear-gradient(white, gold)' }}>Tall</p>;
}

const LateField = lazy(() => new Promise((done) => {
  setTimeout(done, 200, { default: () => <input aria-label="Name" autoFocus /> });
}));

export const FocusedLate = { render: () => <LateField /> };
export const IsNotResized = { render: () => <Tall /> };
export const Clock = { render: () => <p>{new Date().toISOString()}</p> };
export const LocalTime = { render: () => <p>{new Date(1e12).toLocaleString()} {(1234.5).toLocaleString()}</p> };
export const Dice = { render: () => <p>{Math.random()} {crypto.randomUUID()}</p> };
export const Gif = { render: () => <img alt="Blinks" src={GIF} width={40} height={40} /> };
export const LostImage = { render: () => <img alt="Lost" src="https://images.invalid/a.png" width={40} height={40} /> };
export const MovedByScript = { render: function Bar() { return <hr style={{ width: useFrames() }} />; } };
export const MovedBySvg = {
  render: () => <svg role="img" aria-label="Waits"><rect width="9" height="9"><animate attributeName="x" to="90" dur="700ms" repeatCount="indefinite" /></rect></svg>,
};
export const Toasts = { render: () => <Toast /> };
export const GoesBack = {
  play: async () => {
    history.pushState(null, '', '#next');
    history.back();
    await waitFor(() => expect(location.hash).toBe(''));
  },
};
export const Copies = {
  play: async () => {
    await navigator.clipboard.writeText('copied');
    await expect(await navigator.clipboard.readText()).toBe('copied');
  },
};
export const KnowsItIsATest = { play: () => expect(navigator.userAgent).toContain('StorybookTestRunner') };
