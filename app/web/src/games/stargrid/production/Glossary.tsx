import type { ReactNode } from 'react';
import { Terms } from '../../../kit';

const TERMS = {
  Period: 'One game day. You prepay a burn for each, and its tokens are yours when it ends.',
  Burn: 'Tokens that are destroyed to buy energy (EN). They never return to your wallet.',
  'EN(B)':
    "The energy that your burn buys. All players share a period's energy by how much they burn.",
  'EN(D), EN(C)':
    'What is left after your Driver, and then your Counter. Each has a capacity and a rate, which grow with use.',
  'EN(P)': "What your planets of the Counter's element can hold of that. Only this is paid for.",
  'On hold': 'Cancelled prepayments and loot. They pay for later burns, and cannot be withdrawn.',
};

export function Glossary(): ReactNode {
  return <Terms of={TERMS} />;
}
