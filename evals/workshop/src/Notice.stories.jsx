import React from 'react';

// Its text is too faint in the dark theme alone.
export default {
  title: 'Notice',
  args: { text: 'Saved', colour: '#333' },
  render: ({ text, colour }) => <p style={{ color: colour }}>{text}</p>,
};

export const Saved = {};

export const Sent = { args: { text: 'Sent' } };

export const Paid = { args: { text: 'Paid' } };
