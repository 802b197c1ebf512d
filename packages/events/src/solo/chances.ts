/** The highest face of a d20 that means yes. */
export const LIKELIHOODS = { certain: 18, likely: 14, even: 10, unlikely: 6, remote: 2 } as const;
export type Likelihood = keyof typeof LIKELIHOODS;

/** The hit dice of a random encounter, for each level in the party. */
export const DANGERS = { easy: 0.6, fair: 1.1, deadly: 2 } as const;
export type Danger = keyof typeof DANGERS;
