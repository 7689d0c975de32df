import React from 'react';
import { expect } from 'storybook/test';

export default { title: 'Settings' };

const Facts = (_, { globals }) => (
  <p>{[innerWidth, globals.theme, /Chromatic/.test(navigator.userAgent), matchMedia('(prefers-reduced-motion)').matches].join(' ')}</p>
);

export const ForChromatic = {
  render: Facts,
  parameters: { chromatic: { viewports: [400], modes: { night: { theme: 'dark' } }, prefersReducedMotion: 'reduce' } },
};
export const Scheme = {
  render: () => <p>Scheme</p>,
  play: () => expect(matchMedia('(prefers-color-scheme: dark)').matches).toBe(false),
};
export const OnlyByTag = { render: () => <p>Slow</p>, tags: ['!test', 'slow'] };
export const Password = {
  render: () => <input type="password" defaultValue="hunter2-secret" />,
  play: ({ canvasElement }) => expect(canvasElement.querySelector('input')).toHaveValue('other'),
};
export const SentPassword = {
  render: Password.render,
  play: async ({ canvasElement }) => void (await fetch(`login?with=${canvasElement.querySelector('input').value}`)),
};
export const UnlabelledPassword = { render: Password.render, parameters: { a11y: { test: 'error' } } };
