import React, { useRef, useState } from 'react';
import { fn } from 'storybook/test';
import { isBroken } from './broken.js';
import './libraries/shoelace.css';
import './libraries/shoelace.js';

export default { title: 'Shoelace' };

function Told({ children }) {
  const [words, setWords] = useState('');
  return <>{children((text) => isBroken() || setWords(text))}<p role="status">{words}</p></>;
}

function Cart() {
  const dialog = useRef();
  return (
    <>
      <sl-button onClick={() => dialog.current.show()}>Open cart</sl-button>
      <sl-dialog ref={dialog} label="Your cart" onsl-request-close={(event) => isBroken() && event.preventDefault()}>
        <sl-input label="Coupon" />
      </sl-dialog>
    </>
  );
}

export const Dialog = {
  render: () => <Cart />,
};

export const Menu = {
  render: () => (
    <Told>
      {(tell) => (
        <sl-dropdown>
          <sl-button slot="trigger">Actions</sl-button>
          <sl-menu onsl-select={(event) => tell(`Chose ${event.detail.item.value}`)}>
            <sl-menu-item value="rename">Rename</sl-menu-item>
            <sl-menu-item value="archive">Archive</sl-menu-item>
          </sl-menu>
        </sl-dropdown>
      )}
    </Told>
  ),
};

export const Combobox = {
  render: () => (
    <Told>
      {(tell) => (
        <sl-select label="Fruit" onsl-change={(event) => tell(`Chose ${event.target.value}`)}>
          <sl-option value="apple">Apple</sl-option>
          <sl-option value="pear">Pear</sl-option>
        </sl-select>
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
    <form onSubmit={submitTo(onSubmit)}>
      <sl-input label="Name" name={isBroken() ? 'other' : 'name'} value="Nobody" required />
      <sl-checkbox name="terms">I agree</sl-checkbox>
      <sl-button type="submit">Send</sl-button>
    </form>
  ),
};
