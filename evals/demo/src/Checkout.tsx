import { useState } from 'react';

import { Button } from './Button';
import './Checkout.css';
import { Icon } from './Icon';

const TEAPOT_PRICE = 38;
const SHIPPING_PRICE = { standard: 4, express: 12 };

export interface CheckoutProps {
  /** Teapots in the bag */
  quantity: number;
  shipping: 'standard' | 'express';
  onOrder?: (order: { email: string; total: number }) => void;
}

const Line = ({ label, price }: { label: string; price: number }) => (
  <p className="row">
    <span className="muted">{label}</span> <strong>€{price}</strong>
  </p>
);

export function Checkout({ quantity, shipping, onOrder }: CheckoutProps) {
  const [receiptTo, setReceiptTo] = useState('');
  const total = quantity * TEAPOT_PRICE + SHIPPING_PRICE[shipping];

  function order(form: FormData) {
    const email = String(form.get('email'));
    onOrder?.({ email, total });
    setReceiptTo(email);
  }

  return (
    <form className="card checkout" action={order}>
      <div className="row">
        <h2>{receiptTo ? 'Order placed' : 'Checkout'}</h2>
        <Icon name={receiptTo ? 'check' : 'bag'} color="var(--accent)" />
      </div>
      <Line label={`Teapot × ${quantity}`} price={quantity * TEAPOT_PRICE} />
      <Line label={`Shipping, ${shipping}`} price={SHIPPING_PRICE[shipping]} />
      {receiptTo ? (
        <p role="status">
          The receipt for €{total} is on its way to {receiptTo}.
        </p>
      ) : (
        <>
          <label>
            Email <input name="email" type="email" required />
          </label>
          <Button label={`Pay €${total}`} />
        </>
      )}
    </form>
  );
}
