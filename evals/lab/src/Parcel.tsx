import type { ReactNode } from 'react';

import type { Address } from './address';

export interface ParcelProps {
  /** What the label says */
  label: string;
  /** How fast it travels */
  speed: 'economy' | 'standard' | 'express';
  priority?: 1 | 2 | 3;
  fragile?: boolean;
  weight?: number;
  reference?: string | number;
  stickers?: string[];
  contents?: { name: string; quantity: number }[];
  size?: { width: number; height: number; padding?: { top: number } };
  cover?: { insured: boolean } & { amount: number };
  address?: Address;
  children?: ReactNode;
  onSend?: (label: string) => void;
}

export function Parcel({ label, speed, fragile = false, children, onSend }: ParcelProps) {
  return (
    <p>
      {label}, {speed}, {fragile ? 'fragile' : 'sturdy'}{' '}
      <button onClick={() => onSend?.(label)}>{children ?? 'Send'}</button>
    </p>
  );
}
