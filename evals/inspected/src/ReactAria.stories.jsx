import React, { useState } from 'react';
import { fn } from 'storybook/test';
import { isBroken } from './broken.js';
import * as A from './libraries/react-aria.js';

export default { title: 'Aria' };

const sheet = { background: 'white', border: '1px solid', padding: 8 };

function Told({ children }) {
  const [words, setWords] = useState('');
  return <>{children((text) => isBroken() || setWords(text))}<p role="status">{words}</p></>;
}

export const Dialog = {
  render: () => (
    <A.DialogTrigger>
      <A.Button>Open cart</A.Button>
      <A.ModalOverlay isKeyboardDismissDisabled={isBroken()} style={{ position: 'fixed', inset: 0, padding: 40 }}>
        <A.Modal style={sheet}>
          <A.Dialog>
            <A.Heading slot="title">Your cart</A.Heading>
            <A.TextField><A.Label>Coupon</A.Label><A.Input /></A.TextField>
          </A.Dialog>
        </A.Modal>
      </A.ModalOverlay>
    </A.DialogTrigger>
  ),
};

export const Menu = {
  render: () => (
    <Told>
      {(tell) => (
        <A.MenuTrigger>
          <A.Button>Actions</A.Button>
          <A.Popover style={sheet}>
            <A.Menu onAction={(key) => tell(`Chose ${key}`)}>
              <A.MenuItem id="rename">Rename</A.MenuItem>
              <A.MenuItem id="archive">Archive</A.MenuItem>
            </A.Menu>
          </A.Popover>
        </A.MenuTrigger>
      )}
    </Told>
  ),
};

export const Combobox = {
  render: () => (
    <Told>
      {(tell) => (
        <A.ComboBox onSelectionChange={(key) => tell(`Chose ${key}`)}>
          <A.Label>Fruit</A.Label>
          <A.Input />
          <A.Popover style={sheet}>
            <A.ListBox>
              <A.ListBoxItem id="apple">Apple</A.ListBoxItem>
              <A.ListBoxItem id="pear">Pear</A.ListBoxItem>
              <A.ListBoxItem id="peach">Peach</A.ListBoxItem>
            </A.ListBox>
          </A.Popover>
        </A.ComboBox>
      )}
    </Told>
  ),
};

const submitTo = (onSubmit) => (event) => {
  event.preventDefault();
  onSubmit(Object.fromEntries(new FormData(event.target)));
};

export const Form = {
  args: { onSubmit: fn() },
  render: ({ onSubmit }) => (
    <A.Form onSubmit={submitTo(onSubmit)}>
      <A.TextField name={isBroken() ? 'other' : 'name'} defaultValue="Nobody" isRequired>
        <A.Label>Name</A.Label>
        <A.Input />
      </A.TextField>
      <A.Checkbox name="terms">I agree</A.Checkbox>
      <A.Button type="submit">Send</A.Button>
    </A.Form>
  ),
};
