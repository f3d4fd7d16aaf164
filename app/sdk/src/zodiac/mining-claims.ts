import type { Instruction, TransactionSigner } from '@solana/kit';
import type { Trine } from '../client';
import type { Nft } from '../nfts';
import { once } from '../send/usage';
import { inZodiac, playerAddress } from './addresses';
import { whereabouts } from './custody';
import { type Card, getClaimMiningInstruction, getClaimPastMiningInstruction } from './generated';
import { gameAccounts, payoutAccounts, type ZodiacState } from './state';

export interface MiningClaims {
  /** Opens the token account that the claims pay into. */
  readonly opening: Instruction[];
  /** A card's claim or, with `null`, that of the wallet's sold and recycled cards. */
  readonly claimOf: (card: Nft<Card> | null) => Promise<Instruction>;
}

/** Builds any number of a wallet's claims from one reading of the game. */
export async function miningClaims(
  trine: Trine,
  state: ZodiacState,
  owner: TransactionSigner,
): Promise<MiningClaims> {
  const [wallet, config] = [owner.address, state.config.data];
  const { till, opening } = await payoutAccounts(trine, config, owner, wallet, 'mining');
  const common = { owner, ...gameAccounts(state), ...till };
  return {
    opening,
    async claimOf(card) {
      if (card) {
        const input = { ...common, ...(await whereabouts(trine, card, wallet)) };
        return once(getClaimMiningInstruction(input, inZodiac(trine)), `mining ${card.mint}`);
      }
      const player = await playerAddress(trine, wallet);
      const claim = getClaimPastMiningInstruction({ ...common, player }, inZodiac(trine));
      return once(claim, `mining ${player}`);
    },
  };
}
