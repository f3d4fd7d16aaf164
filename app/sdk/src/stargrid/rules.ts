// EN, sizes, capacities, rates and shares are in millionths. Token amounts are base units.

export * from './generated/rules';
export type { Quote as FuelQuote } from './generated/rules';
