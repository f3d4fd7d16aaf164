import { createRoot } from 'react-dom/client';
import { useAmountInput } from '../../../src/kit/inputs';

function AmountPage() {
  const [amount, field] = useAmountInput(
    'Price',
    { symbol: 'MST', decimals: 6 },
    { max: 2_500_125_000n },
  );
  return (
    <>
      {field}
      <output>{amount?.toString() ?? 'none'}</output>
    </>
  );
}

createRoot(document.getElementById('root')!).render(<AmountPage />);
