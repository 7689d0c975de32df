const outlines = {
  bag: 'M5 8h14l1 13H4zM9 11V7a3 3 0 0 1 6 0v4',
  bell: 'M4 17h16l-2-3v-4a6 6 0 0 0-12 0v4zM10 21h4',
  check: 'M4 13l5 5L20 7',
  heart: 'M12 20l-7.5-7.5a4.9 4.9 0 0 1 7.5-6.3a4.9 4.9 0 0 1 7.5 6.3z',
  star: 'M12 2.5l2.9 6.1l6.6 0.9l-4.8 4.6l1.2 6.6l-5.9-3.2l-5.9 3.2l1.2-6.6l-4.8-4.6l6.6-0.9z',
};

export interface IconProps {
  /** Which picture */
  name: 'bag' | 'bell' | 'check' | 'heart' | 'star';
  /** Width and height in pixels */
  size?: number;
  filled?: boolean;
  color?: string;
}

export function Icon({ name, size = 24, filled = false, color }: IconProps) {
  return (
    <svg role="img" aria-label={name} viewBox="0 0 24 24" width={size} height={size} color={color}>
      <path
        d={outlines[name]}
        fill={filled ? 'currentColor' : 'none'}
        stroke="currentColor"
        strokeWidth={1.6}
        strokeLinecap="round"
        strokeLinejoin="round"
      />
    </svg>
  );
}
