// Generated from idl/market.json by `npm run generate`. Do not edit.

import { accountKind, type EventKind, type Refusals } from '../../kinds';
import * as client from './index';

export const accounts = {
  config: accountKind({
    game: 'market',
    name: 'Config',
    discriminator: Uint8Array.of(155, 12, 170, 224, 30, 250, 204, 130),
    decoder: client.getConfigDecoder,
    offsets: {},
  }),
  listing: accountKind({
    game: 'market',
    name: 'Listing',
    discriminator: Uint8Array.of(218, 32, 50, 73, 43, 134, 26, 58),
    decoder: client.getListingDecoder,
    offsets: { seller: 9, mint: 41 },
  }),
  offer: accountKind({
    game: 'market',
    name: 'Offer',
    discriminator: Uint8Array.of(215, 88, 60, 71, 170, 162, 73, 229),
    decoder: client.getOfferDecoder,
    offsets: { buyer: 9, mint: 41 },
  }),
  stall: accountKind({
    game: 'market',
    name: 'Stall',
    discriminator: Uint8Array.of(61, 213, 105, 132, 164, 219, 230, 215),
    decoder: client.getStallDecoder,
    offsets: { program: 10, currencyMint: 42, vault: 74 },
  }),
};

export const configOffsets = {
  discriminator: 0,
  version: 8,
  bump: 9,
  governance: 10,
  'governance.authority': 10,
  'governance.nominee': 42,
  'governance.paused': 74,
  reserved: 75,
} as const;

export const listingOffsets = {
  discriminator: 0,
  version: 8,
  seller: 9,
  mint: 41,
  state: 73,
  'state.kind': 73,
  'state.sold': 74,
  'state.price': 75,
  'state.royaltyBps': 83,
  'state.listedAt': 85,
  reserved: 93,
} as const;

export const offerOffsets = {
  discriminator: 0,
  version: 8,
  buyer: 9,
  mint: 41,
  reserved: 73,
  state: 89,
  'state.filled': 89,
  'state.price': 90,
  'state.madeAt': 98,
  'state.expiresAt': 106,
  'state.wants': 114,
  'state.wants.dragon.dragon': 115,
  'state.wants.dragon.dragon.quality': 115,
  'state.wants.egg.egg': 115,
  'state.wants.egg.egg.quality': 115,
  'state.wants.counter.counter': 115,
  'state.wants.counter.counter.element': 115,
  'state.wants.card.card': 115,
  'state.wants.card.card.sign': 115,
} as const;

export const stallOffsets = {
  discriminator: 0,
  version: 8,
  game: 9,
  program: 10,
  currencyMint: 42,
  vault: 74,
  books: 106,
  'books.fees': 106,
  'books.royalties': 114,
  'books.proceeds': 122,
  'books.offers': 130,
  reserved: 138,
} as const;

export interface Events {
  AuthorityAccepted: client.AuthorityAccepted;
  AuthorityNominated: client.AuthorityNominated;
  Delisted: client.Delisted;
  FeesWithdrawn: client.FeesWithdrawn;
  Listed: client.Listed;
  MarketInitialized: client.MarketInitialized;
  NftClaimed: client.NftClaimed;
  OfferCancelled: client.OfferCancelled;
  OfferMade: client.OfferMade;
  PauseSet: client.PauseSet;
  ProceedsClaimed: client.ProceedsClaimed;
  Repriced: client.Repriced;
  RoyaltiesClaimed: client.RoyaltiesClaimed;
  Sold: client.Sold;
  StallOpened: client.StallOpened;
}

export const events: readonly EventKind[] = [
  {
    name: 'AuthorityAccepted',
    discriminator: Uint8Array.of(166, 192, 219, 188, 41, 209, 195, 26),
    decoder: client.getAuthorityAcceptedDecoder,
  },
  {
    name: 'AuthorityNominated',
    discriminator: Uint8Array.of(83, 253, 94, 222, 179, 41, 95, 127),
    decoder: client.getAuthorityNominatedDecoder,
  },
  {
    name: 'Delisted',
    discriminator: Uint8Array.of(127, 52, 154, 240, 230, 144, 87, 87),
    decoder: client.getDelistedDecoder,
  },
  {
    name: 'FeesWithdrawn',
    discriminator: Uint8Array.of(234, 15, 0, 119, 148, 241, 40, 21),
    decoder: client.getFeesWithdrawnDecoder,
  },
  {
    name: 'Listed',
    discriminator: Uint8Array.of(243, 173, 136, 195, 125, 241, 12, 99),
    decoder: client.getListedDecoder,
  },
  {
    name: 'MarketInitialized',
    discriminator: Uint8Array.of(134, 160, 122, 87, 50, 3, 255, 81),
    decoder: client.getMarketInitializedDecoder,
  },
  {
    name: 'NftClaimed',
    discriminator: Uint8Array.of(4, 232, 63, 124, 139, 205, 168, 234),
    decoder: client.getNftClaimedDecoder,
  },
  {
    name: 'OfferCancelled',
    discriminator: Uint8Array.of(45, 42, 175, 214, 51, 192, 154, 9),
    decoder: client.getOfferCancelledDecoder,
  },
  {
    name: 'OfferMade',
    discriminator: Uint8Array.of(11, 5, 86, 210, 3, 4, 25, 154),
    decoder: client.getOfferMadeDecoder,
  },
  {
    name: 'PauseSet',
    discriminator: Uint8Array.of(175, 57, 198, 136, 192, 66, 204, 73),
    decoder: client.getPauseSetDecoder,
  },
  {
    name: 'ProceedsClaimed',
    discriminator: Uint8Array.of(153, 159, 250, 104, 73, 211, 73, 9),
    decoder: client.getProceedsClaimedDecoder,
  },
  {
    name: 'Repriced',
    discriminator: Uint8Array.of(4, 122, 122, 39, 201, 80, 11, 66),
    decoder: client.getRepricedDecoder,
  },
  {
    name: 'RoyaltiesClaimed',
    discriminator: Uint8Array.of(8, 59, 101, 155, 201, 188, 118, 56),
    decoder: client.getRoyaltiesClaimedDecoder,
  },
  {
    name: 'Sold',
    discriminator: Uint8Array.of(205, 203, 210, 202, 96, 11, 192, 10),
    decoder: client.getSoldDecoder,
  },
  {
    name: 'StallOpened',
    discriminator: Uint8Array.of(175, 139, 234, 212, 161, 168, 148, 15),
    decoder: client.getStallOpenedDecoder,
  },
];

export const refusals: Refusals = {
  6000: { reason: 'Overflow', message: 'The amount is too large. Try a smaller one.' },
  6001: {
    reason: 'Paused',
    message: 'The game is paused. Claims and withdrawals still work; try this again later.',
  },
  6002: {
    reason: 'PriceAboveLimit',
    message: 'The price is now above the limit that you signed. Get a new quote.',
  },
  6003: {
    reason: 'NotUpgradeAuthority',
    message: "Only the program's upgrade authority can set the game up.",
  },
  6004: { reason: 'NotAuthority', message: "Only the game's authority can do this." },
  6005: {
    reason: 'NotNominated',
    message: "This wallet has not been nominated as the game's authority.",
  },
  6006: {
    reason: 'SettingsNotDue',
    message: 'The announced settings cannot apply until their delay has passed.',
  },
  6007: {
    reason: 'DelayOutOfBounds',
    message: 'The settings delay must be from 1 minute to 30 days.',
  },
  6008: {
    reason: 'LeadOutOfBounds',
    message: 'The beacon lead must be from 10 seconds to 10 minutes.',
  },
  6009: { reason: 'TimeScaleOutOfBounds', message: 'The time scale must be from 1 to 1,440.' },
  6010: {
    reason: 'BadBaseUri',
    message:
      'The base URI must be at most 150 printable ASCII characters, with no spaces, and end in a slash.',
  },
  6011: { reason: 'WrongRentPayer', message: 'Rent can only go back to the wallet that paid it.' },
  6012: { reason: 'RoundZero', message: 'Rounds are numbered from 1.' },
  6013: {
    reason: 'CoordinateTooLarge',
    message: "A coordinate of the signature is not below the field's modulus.",
  },
  6014: { reason: 'PointOffCurve', message: 'The signature is not a point on the curve.' },
  6015: { reason: 'PointAtInfinity', message: 'The signature is the point at infinity.' },
  6016: {
    reason: 'WrongHint',
    message: 'A hint does not fit this round. Compute the hints again.',
  },
  6017: { reason: 'WrongSignature', message: "This is not the beacon's signature for this round." },
  6018: {
    reason: 'BadProvider',
    message:
      'A beacon needs a key, a genesis time and a period of at most an hour; Switchboard needs one of its own program ids.',
  },
  6019: {
    reason: 'WrongProvider',
    message: 'This is not the randomness provider that applies here.',
  },
  6020: {
    reason: 'WrongProviderKind',
    message: 'This step belongs to the other kind of randomness provider.',
  },
  6021: { reason: 'NoDraw', message: 'This account has no pending draw.' },
  6022: { reason: 'DrawNotDue', message: 'The draw is not due yet. Wait for its time.' },
  6023: {
    reason: 'DrawNotFulfilled',
    message: "The draw's randomness has not arrived. Post its round, or wait for the oracle.",
  },
  6024: { reason: 'WrongRound', message: 'This is not the round that the draw is bound to.' },
  6025: { reason: 'DrawNotSooner', message: 'That would not bring the draw forward.' },
  6026: { reason: 'DrawAlreadyBound', message: 'The draw already has its randomness account.' },
  6027: { reason: 'DrawNotBound', message: 'The draw is not waiting on a randomness account.' },
  6028: {
    reason: 'DrawCannotMove',
    message: 'A draw moves to a new provider only after its own has been silent for 7 days.',
  },
  6029: {
    reason: 'NotOracleOperator',
    message: 'Only the oracle operator can bind a draw, to an account that it controls.',
  },
  6030: {
    reason: 'NotSwitchboardAccount',
    message: 'This is not a randomness account of the Switchboard program.',
  },
  6031: {
    reason: 'WrongQueue',
    message: 'The randomness account is on another Switchboard queue.',
  },
  6032: {
    reason: 'RandomnessNotFresh',
    message: 'Commit the randomness account in the same transaction that binds it.',
  },
  6033: {
    reason: 'RandomnessAlreadyRevealed',
    message: 'The randomness account has already been revealed. Commit a new one.',
  },
  6034: {
    reason: 'WrongRandomnessAccount',
    message: 'This is not the randomness account that the draw is bound to.',
  },
  6035: {
    reason: 'RandomnessRecommitted',
    message: 'The randomness account was committed again after it was bound.',
  },
  6036: {
    reason: 'RandomnessNotRevealed',
    message: 'The randomness account has not been revealed yet.',
  },
  6037: { reason: 'MintTooManyDecimals', message: 'A mint may have at most 9 decimals.' },
  6038: { reason: 'MintHasTransferFee', message: 'A mint with a transfer fee cannot be used.' },
  6039: { reason: 'MintHasTransferHook', message: 'A mint with a transfer hook cannot be used.' },
  6040: {
    reason: 'MintHasPermanentDelegate',
    message: 'A mint with a permanent delegate cannot be used.',
  },
  6041: {
    reason: 'MintNotTransferable',
    message: 'A mint whose tokens cannot be transferred cannot be used.',
  },
  6042: { reason: 'MintHasCloseAuthority', message: 'A mint that can be closed cannot be used.' },
  6043: {
    reason: 'MintHasDefaultState',
    message: 'A mint that sets a default account state cannot be used.',
  },
  6044: { reason: 'MintIsPausable', message: 'A mint that can be paused cannot be used.' },
  6045: {
    reason: 'MintHasScaledAmounts',
    message: 'A mint with interest or scaled amounts cannot be used.',
  },
  6046: {
    reason: 'MintHasConfidentialTransfers',
    message: 'A mint with confidential transfers cannot be used.',
  },
  6047: {
    reason: 'MintHasUnknownExtension',
    message: 'The mint has a Token-2022 extension that is not supported.',
  },
  6048: {
    reason: 'WrongAddress',
    message: 'An account is not at the address that this action derives for it.',
  },
  6049: { reason: 'NotNftHolder', message: 'This wallet does not hold the NFT.' },
  6050: {
    reason: 'NotInCollection',
    message: "The NFT is not a verified member of this game's collection.",
  },
  6051: {
    reason: 'DrawNotExpired',
    message: 'A draw expires 30 days after it was due. Settle it, or wait until then.',
  },
  6052: {
    reason: 'NotDrawOwner',
    message: 'Only its owner can give up this draw for its worst result.',
  },
  6053: {
    reason: 'RandomnessTooLate',
    message:
      "The provider's randomness would come less than 7 days before this draw expires. Wait for a pending draw to expire; a new one needs the studio to name a working provider.",
  },
  6054: {
    reason: 'ProviderInFuture',
    message:
      "This beacon's schedule cannot be real: its genesis, or a round that it has published, is in the future. Check its genesis time and period.",
  },
  6055: {
    reason: 'BadCollectionName',
    message: "A collection's name must be one line of at most 32 bytes.",
  },
  6056: {
    reason: 'BadCollectionSymbol',
    message: "A collection's symbol must be at most 10 printable ASCII characters, with no spaces.",
  },
  6057: {
    reason: 'RoyaltyOutOfBounds',
    message: 'A royalty must be at most 1,000 basis points (10%).',
  },
  6058: { reason: 'RoyaltyNeedsRecipient', message: 'A royalty above 0 needs a recipient.' },
  6059: {
    reason: 'CollectionExists',
    message:
      'The collection already exists, so announce this change and wait for the settings delay.',
  },
  6060: {
    reason: 'BadPauseReason',
    message: "A pause's reason must be one line of 1 to 200 bytes.",
  },
  7000: { reason: 'ZeroAmount', message: 'Enter an amount above zero.' },
  7001: {
    reason: 'NotEnoughTokens',
    message: "This wallet has too little of the game's currency. Add some and try again.",
  },
  7002: {
    reason: 'WrongCurrency',
    message: "This is not the currency or the vault of this game's stall.",
  },
  7003: { reason: 'WrongStall', message: 'This stall belongs to another game.' },
  7004: {
    reason: 'WrongGameAccount',
    message: "This is not the game's program, config or randomness provider.",
  },
  7005: { reason: 'NotGenuine', message: "This NFT is not one of the game's. It may be a copy." },
  7006: {
    reason: 'CardsListInZodiac',
    message: "List a card on Zodiac's own market. Here it can only take an offer.",
  },
  7007: { reason: 'NotSeller', message: 'Only its seller can change this listing.' },
  7008: { reason: 'NotBuyer', message: 'Only the wallet that made this offer can close it.' },
  7009: {
    reason: 'OwnOrder',
    message: 'A wallet cannot trade with itself. Delist the NFT, or cancel the offer.',
  },
  7010: {
    reason: 'AlreadySold',
    message: 'This NFT has been sold. Its seller can claim the proceeds.',
  },
  7011: { reason: 'NotSold', message: 'This NFT has not been sold, so there is nothing to claim.' },
  7012: {
    reason: 'ProceedsUnclaimed',
    message: 'Claim the proceeds of your last sale of this NFT, and then list it.',
  },
  7013: {
    reason: 'AlreadyFilled',
    message: 'This offer has been accepted. Its buyer can claim the NFT.',
  },
  7014: {
    reason: 'NotFilled',
    message: 'Nobody has accepted this offer, so there is no NFT to claim.',
  },
  7015: {
    reason: 'OfferExpired',
    message: 'This offer has expired. Its buyer can cancel it for a refund.',
  },
  7016: { reason: 'BadExpiry', message: 'An offer must expire in the future, and within 90 days.' },
  7017: {
    reason: 'ProceedsBelowLimit',
    message: 'The sale would pay less than the limit that you signed. Get a new quote.',
  },
  7018: { reason: 'OtherNft', message: 'This offer is for another NFT.' },
  7019: {
    reason: 'NotAsWanted',
    message: 'The NFT does not have the traits that the buyer signed for.',
  },
  7020: {
    reason: 'OtherKind',
    message:
      'The NFT is not of the kind that was signed for. If its egg has hatched, list it again as a dragon.',
  },
  7021: {
    reason: 'EggDecided',
    message: "This egg's result is public, or is about to be. Hatch it, and trade the dragon.",
  },
  7022: {
    reason: 'RoleUndecided',
    message: "This Counter's role is being drawn. Settle the draw, and then trade it.",
  },
  7023: {
    reason: 'CardNotAtOfferPrice',
    message: "List the card on Zodiac's market at the offer's price, in the same transaction.",
  },
  7024: {
    reason: 'FeesTooSmall',
    message: 'The stall has earned less than that. Withdraw a smaller amount.',
  },
  7025: {
    reason: 'NotRoyaltyRecipient',
    message: "Only the game's royalty recipient can claim its royalties.",
  },
  7026: { reason: 'NoRoyalties', message: 'There are no royalties to claim yet.' },
};
