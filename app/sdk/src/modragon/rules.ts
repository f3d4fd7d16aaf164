// Token amounts are base units.

export * from './generated/rules';
export type { Quote as BreedingQuote } from './generated/rules';
