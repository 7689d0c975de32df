import { Icon } from './Icon';
import './Review.css';

export interface ReviewProps {
  /** Stars out of five */
  rating: number;
  headline: string;
  comment: string;
  /** Whether the writer bought the product */
  verified?: boolean;
}

const stars = [1, 2, 3, 4, 5].map((place) => <Icon key={place} name="star" filled />);

export function Review({ rating, headline, comment, verified = false }: ReviewProps) {
  return (
    <article className="card">
      <div className="row">
        <div className="stars" role="img" aria-label={`${rating} out of 5 stars`}>
          <div aria-hidden>{stars}</div>
          <div aria-hidden className="earned" style={{ width: `${rating * 20}%` }}>
            {stars}
          </div>
        </div>
        <strong className="score">{rating.toFixed(1)}</strong>
      </div>
      <h2>{headline}</h2>
      <p className="muted">{comment}</p>
      {verified && <span className="badge">Verified purchase</span>}
    </article>
  );
}
