import './Button.css';

export interface ButtonProps {
  label: string;
  variant?: 'solid' | 'outline' | 'danger';
  size?: 'small' | 'medium' | 'large';
  disabled?: boolean;
  onClick?: () => void;
}

export function Button({ label, variant = 'solid', size = 'medium', ...rest }: ButtonProps) {
  return (
    <button className={`button ${variant} ${size}`} {...rest}>
      {label}
    </button>
  );
}
