import { fetchMint, InputError, mintTokens, tokenBySymbol } from '@trine/sdk';
import type { Command } from 'commander';

import { positiveAmount } from '../amounts';
import { recipientOf, type RecipientOptions, withRecipient } from '../recipient';
import type { Session } from '../session';

export function mintCommand(trine: Command, session: Session): void {
  withRecipient(trine.command('mint'))
    .description('mint test tokens, as their mint authority')
    .argument('<amount>', 'in whole tokens')
    .argument('<token>', "a test mint's symbol, such as MST")
    .action(async (text: string, symbol: string, options: RecipientOptions) => {
      const [chain, signer] = await Promise.all([session.trine(), session.signer()]);
      const token = tokenBySymbol(chain, symbol);
      if (!token.test) throw new InputError(`${token.symbol} is not a test mint.`);
      const amount = positiveAmount(text, token);
      const { mintAuthority } = await fetchMint(chain, token.address);
      const authority = mintAuthority.__option === 'Some' ? mintAuthority.value : 'nobody';
      if (authority !== signer.address) {
        throw new InputError(`${token.symbol} is minted by ${authority}. Sign with its key.`);
      }
      const to = await recipientOf(chain, signer.address, options);
      const action = await mintTokens(chain, { signer, token, to, amount });
      await session.submit(action, { symbol: token.symbol, amount, to }, `To: ${to}`);
    });
}
