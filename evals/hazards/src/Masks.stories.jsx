// A story that fails alone, and would pass after the one below it. Right: each `Needs…` fails.
import React from 'react';
import { expect } from 'storybook/test';

export default { title: 'Masks', render: () => <p>Words</p>, parameters: { a11y: { test: 'off' } } };

export const NeedsASheet = { play: ({ canvas }) => expect(canvas.getByText('Words')).toHaveStyle('margin: 7px') };
export const AddsASheet = { play: () => document.head.insertAdjacentHTML('beforeend', '<style>p{margin:7px}</style>') };
export const NeedsAPatch = { play: () => expect(Math.random()).toBe(2) };
export const Patches = { play: () => void (Math.random = () => 2) };

// A library that warns once. Right: both have the finding.
let hasWarned = false;
const warns = () => void (hasWarned || console.error('Use the new prop'), (hasWarned = true));
export const WarnsFirst = { play: warns };
export const WarnsSecond = { play: warns };
