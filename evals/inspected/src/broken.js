// A test sets this to see a generated play function fail.
export const isBroken = () => localStorage.getItem('broken') !== null;
