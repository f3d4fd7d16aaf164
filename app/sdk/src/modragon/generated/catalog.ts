// Generated from idl/modragon.json by `npm run generate`. Do not edit.

import { accountKind, type EventKind, type Refusals } from '../../kinds';
import * as client from './index';

export const accounts = {
  breeding: accountKind({
    game: 'modragon',
    name: 'Breeding',
    discriminator: Uint8Array.of(139, 104, 202, 153, 58, 147, 125, 142),
    decoder: client.getBreedingDecoder,
    offsets: { owner: 9 },
  }),
  config: accountKind({
    game: 'modragon',
    name: 'Config',
    discriminator: Uint8Array.of(155, 12, 170, 224, 30, 250, 204, 130),
    decoder: client.getConfigDecoder,
    offsets: { collection: 75 },
  }),
  creature: accountKind({
    game: 'modragon',
    name: 'Creature',
    discriminator: Uint8Array.of(190, 165, 70, 89, 66, 46, 136, 221),
    decoder: client.getCreatureDecoder,
    offsets: { mint: 9, stationedBy: 41 },
  }),
  genesis: accountKind({
    game: 'modragon',
    name: 'Genesis',
    discriminator: Uint8Array.of(87, 246, 198, 150, 191, 18, 143, 184),
    decoder: client.getGenesisDecoder,
    offsets: {},
  }),
  habitats: accountKind({
    game: 'modragon',
    name: 'Habitats',
    discriminator: Uint8Array.of(155, 170, 93, 224, 177, 64, 206, 171),
    decoder: client.getHabitatsDecoder,
    offsets: {},
  }),
  handbook: accountKind({
    game: 'modragon',
    name: 'Handbook',
    discriminator: Uint8Array.of(82, 92, 170, 215, 42, 171, 214, 185),
    decoder: client.getHandbookDecoder,
    offsets: { owner: 9 },
  }),
  pauseNote: accountKind({
    game: 'modragon',
    name: 'PauseNote',
    discriminator: Uint8Array.of(111, 92, 199, 88, 170, 115, 41, 139),
    decoder: client.getPauseNoteDecoder,
    offsets: {},
  }),
  player: accountKind({
    game: 'modragon',
    name: 'Player',
    discriminator: Uint8Array.of(205, 222, 112, 7, 165, 155, 206, 218),
    decoder: client.getPlayerDecoder,
    offsets: { owner: 9 },
  }),
  proposal: accountKind({
    game: 'modragon',
    name: 'Proposal',
    discriminator: Uint8Array.of(26, 94, 189, 187, 116, 136, 53, 33),
    decoder: client.getProposalDecoder,
    offsets: { rentPayer: 9 },
  }),
  provider: accountKind({
    game: 'modragon',
    name: 'Provider',
    discriminator: Uint8Array.of(164, 180, 71, 17, 75, 216, 80, 195),
    decoder: client.getProviderDecoder,
    offsets: {},
  }),
  round: accountKind({
    game: 'modragon',
    name: 'Round',
    discriminator: Uint8Array.of(87, 127, 165, 51, 73, 78, 116, 174),
    decoder: client.getRoundDecoder,
    offsets: { rentPayer: 9, provider: 41 },
  }),
  sale: accountKind({
    game: 'modragon',
    name: 'Sale',
    discriminator: Uint8Array.of(202, 64, 232, 171, 178, 172, 34, 183),
    decoder: client.getSaleDecoder,
    offsets: {},
  }),
};

export const breedingOffsets = {
  discriminator: 0,
  version: 8,
  owner: 9,
  parents: 41,
  generation: 105,
  clutch: 107,
  'clutch.oddsBps': 107,
  'clutch.pool': 115,
  'clutch.pool.bits': 115,
  prepaidLamports: 116,
  draw: 124,
  'draw.provider': 124,
  'draw.dueAt': 156,
  'draw.readyAt': 164,
  'draw.binding': 172,
  'draw.binding.round.round': 173,
  'draw.binding.bound.account': 173,
  'draw.binding.bound.seedSlot': 205,
  'draw.binding.revealed.account': 173,
  'draw.binding.revealed.value': 205,
} as const;

export const configOffsets = {
  discriminator: 0,
  version: 8,
  bump: 9,
  governance: 10,
  'governance.authority': 10,
  'governance.nominee': 42,
  'governance.paused': 74,
  collection: 75,
  setup: 107,
  'setup.currencyMint': 107,
  'setup.currencyDecimals': 139,
  'setup.treasury': 140,
  'setup.stoneMints': 172,
  'setup.constants': 332,
  'setup.constants.timeScale': 332,
  'setup.constants.timeScale.factor': 332,
  'setup.constants.genesisCaps': 336,
  'setup.constants.ability': 356,
  'setup.constants.ability.levelRatiosBps': 356,
  'setup.constants.ability.levelsPerRatio': 376,
  'setup.constants.ability.starBonusBps': 377,
  settings: 379,
  'settings.breedingSecs': 379,
  'settings.breedingUnitNanos': 383,
  'settings.levelCostStones': 391,
  'settings.starCostStones': 395,
  'settings.elementalYields': 399,
  'settings.lightDarkYields': 427,
  shared: 455,
  'shared.provider': 455,
  'shared.leadSecs': 487,
  'shared.delaySecs': 491,
  'shared.baseUri': 495,
} as const;

export const creatureOffsets = {
  discriminator: 0,
  version: 8,
  mint: 9,
  stationedBy: 41,
  parents: 73,
  generation: 137,
  egg: 139,
  'egg.quality': 139,
  'egg.pool': 140,
  'egg.pool.bits': 140,
  laidAt: 141,
  dragon: 149,
} as const;

export const genesisOffsets = {
  discriminator: 0,
  version: 8,
  sales: 9,
  supply: 13,
  'supply.offered': 13,
  reserved: 33,
} as const;

export const habitatsOffsets = {
  discriminator: 0,
  version: 8,
  mines: 9,
  'mines.pools': 9,
  'mines.stonesADay': 269,
  'mines.claimed': 289,
  reserved: 329,
} as const;

export const handbookOffsets = {
  discriminator: 0,
  version: 8,
  owner: 9,
  reserved: 41,
  counts: 72,
} as const;

export const pauseNoteOffsets = {
  discriminator: 0,
  version: 8,
  resumedAt: 9,
  reserved: 17,
  reason: 49,
} as const;

export const playerOffsets = {
  discriminator: 0,
  version: 8,
  owner: 9,
  ranch: 41,
  'ranch.dragons': 41,
  'ranch.distinctForms': 45,
  'ranch.bonus': 55,
  'ranch.abilities': 59,
  'ranch.shares': 99,
  'ranch.nestsFreeAt': 299,
  reserved: 339,
} as const;

export const proposalOffsets = {
  discriminator: 0,
  version: 8,
  rentPayer: 9,
  appliesAt: 41,
  settings: 49,
  'settings.breedingSecs': 49,
  'settings.breedingUnitNanos': 53,
  'settings.levelCostStones': 61,
  'settings.starCostStones': 65,
  'settings.elementalYields': 69,
  'settings.lightDarkYields': 97,
  shared: 125,
  'shared.provider': 125,
  'shared.leadSecs': 157,
  'shared.delaySecs': 161,
  'shared.baseUri': 165,
} as const;

export const providerOffsets = {
  discriminator: 0,
  version: 8,
  newestRound: 9,
  source: 17,
  'source.drand.publicKey': 18,
  'source.drand.schedule': 146,
  'source.drand.schedule.genesisAt': 146,
  'source.drand.schedule.periodSecs': 154,
  'source.switchboard.program': 18,
  'source.switchboard.queue': 50,
  'source.switchboard.operator': 82,
} as const;

export const roundOffsets = {
  discriminator: 0,
  version: 8,
  rentPayer: 9,
  provider: 41,
  round: 73,
  signature: 81,
  reserved: 145,
} as const;

export const saleOffsets = {
  discriminator: 0,
  version: 8,
  number: 9,
  offer: 13,
  'offer.open': 13,
  'offer.quality': 14,
  'offer.price': 15,
  'offer.supply': 23,
  'offer.sold': 27,
  reserved: 31,
} as const;

export const HATCH_DRAW = 'hatch';
export const LAY_DRAW = 'lay';

export interface Events {
  AuthorityAccepted: client.AuthorityAccepted;
  AuthorityNominated: client.AuthorityNominated;
  BrandingAnnounced: client.BrandingAnnounced;
  BrandingApplied: client.BrandingApplied;
  BreedingBegun: client.BreedingBegun;
  BreedingExpired: client.BreedingExpired;
  BurnedEggClosed: client.BurnedEggClosed;
  CollectionCreated: client.CollectionCreated;
  DrawChanged: client.DrawChanged;
  EggBought: client.EggBought;
  EggLaid: client.EggLaid;
  GameInitialized: client.GameInitialized;
  Grown: client.Grown;
  HabitatsSynced: client.HabitatsSynced;
  HatchExpired: client.HatchExpired;
  Hatched: client.Hatched;
  NftRefreshed: client.NftRefreshed;
  PauseExplained: client.PauseExplained;
  PauseSet: client.PauseSet;
  PlayerClosed: client.PlayerClosed;
  PlayerOpened: client.PlayerOpened;
  ProviderRegistered: client.ProviderRegistered;
  Recalled: client.Recalled;
  RoundClosed: client.RoundClosed;
  RoundPosted: client.RoundPosted;
  SaleEnded: client.SaleEnded;
  SaleOpened: client.SaleOpened;
  SettingsAnnounced: client.SettingsAnnounced;
  SettingsApplied: client.SettingsApplied;
  SettingsCancelled: client.SettingsCancelled;
  Stationed: client.Stationed;
  StoneLabelled: client.StoneLabelled;
  StonesClaimed: client.StonesClaimed;
  TreasuryWithdrawn: client.TreasuryWithdrawn;
  UriRefreshed: client.UriRefreshed;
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
    name: 'BrandingAnnounced',
    discriminator: Uint8Array.of(188, 3, 43, 64, 239, 254, 25, 175),
    decoder: client.getBrandingAnnouncedDecoder,
  },
  {
    name: 'BrandingApplied',
    discriminator: Uint8Array.of(170, 197, 119, 167, 70, 65, 153, 237),
    decoder: client.getBrandingAppliedDecoder,
  },
  {
    name: 'BreedingBegun',
    discriminator: Uint8Array.of(204, 135, 98, 8, 42, 80, 191, 81),
    decoder: client.getBreedingBegunDecoder,
  },
  {
    name: 'BreedingExpired',
    discriminator: Uint8Array.of(52, 62, 252, 214, 225, 31, 69, 126),
    decoder: client.getBreedingExpiredDecoder,
  },
  {
    name: 'BurnedEggClosed',
    discriminator: Uint8Array.of(160, 184, 232, 9, 114, 133, 199, 247),
    decoder: client.getBurnedEggClosedDecoder,
  },
  {
    name: 'CollectionCreated',
    discriminator: Uint8Array.of(69, 167, 76, 142, 182, 183, 233, 139),
    decoder: client.getCollectionCreatedDecoder,
  },
  {
    name: 'DrawChanged',
    discriminator: Uint8Array.of(155, 7, 116, 120, 239, 108, 131, 210),
    decoder: client.getDrawChangedDecoder,
  },
  {
    name: 'EggBought',
    discriminator: Uint8Array.of(146, 224, 93, 202, 44, 89, 237, 95),
    decoder: client.getEggBoughtDecoder,
  },
  {
    name: 'EggLaid',
    discriminator: Uint8Array.of(69, 119, 120, 83, 140, 200, 178, 130),
    decoder: client.getEggLaidDecoder,
  },
  {
    name: 'GameInitialized',
    discriminator: Uint8Array.of(82, 221, 11, 2, 244, 52, 240, 250),
    decoder: client.getGameInitializedDecoder,
  },
  {
    name: 'Grown',
    discriminator: Uint8Array.of(153, 6, 113, 250, 212, 63, 163, 99),
    decoder: client.getGrownDecoder,
  },
  {
    name: 'HabitatsSynced',
    discriminator: Uint8Array.of(147, 156, 211, 249, 204, 17, 64, 153),
    decoder: client.getHabitatsSyncedDecoder,
  },
  {
    name: 'HatchExpired',
    discriminator: Uint8Array.of(152, 111, 110, 187, 96, 0, 202, 156),
    decoder: client.getHatchExpiredDecoder,
  },
  {
    name: 'Hatched',
    discriminator: Uint8Array.of(19, 239, 110, 239, 79, 219, 18, 107),
    decoder: client.getHatchedDecoder,
  },
  {
    name: 'NftRefreshed',
    discriminator: Uint8Array.of(230, 95, 247, 23, 3, 62, 12, 158),
    decoder: client.getNftRefreshedDecoder,
  },
  {
    name: 'PauseExplained',
    discriminator: Uint8Array.of(143, 103, 109, 211, 138, 194, 34, 189),
    decoder: client.getPauseExplainedDecoder,
  },
  {
    name: 'PauseSet',
    discriminator: Uint8Array.of(175, 57, 198, 136, 192, 66, 204, 73),
    decoder: client.getPauseSetDecoder,
  },
  {
    name: 'PlayerClosed',
    discriminator: Uint8Array.of(21, 199, 169, 47, 52, 171, 62, 72),
    decoder: client.getPlayerClosedDecoder,
  },
  {
    name: 'PlayerOpened',
    discriminator: Uint8Array.of(229, 220, 63, 181, 185, 59, 47, 121),
    decoder: client.getPlayerOpenedDecoder,
  },
  {
    name: 'ProviderRegistered',
    discriminator: Uint8Array.of(38, 209, 137, 78, 185, 19, 147, 14),
    decoder: client.getProviderRegisteredDecoder,
  },
  {
    name: 'Recalled',
    discriminator: Uint8Array.of(196, 170, 137, 8, 135, 191, 18, 117),
    decoder: client.getRecalledDecoder,
  },
  {
    name: 'RoundClosed',
    discriminator: Uint8Array.of(45, 243, 28, 22, 132, 70, 175, 226),
    decoder: client.getRoundClosedDecoder,
  },
  {
    name: 'RoundPosted',
    discriminator: Uint8Array.of(78, 78, 91, 205, 215, 35, 239, 206),
    decoder: client.getRoundPostedDecoder,
  },
  {
    name: 'SaleEnded',
    discriminator: Uint8Array.of(9, 38, 166, 246, 43, 47, 49, 88),
    decoder: client.getSaleEndedDecoder,
  },
  {
    name: 'SaleOpened',
    discriminator: Uint8Array.of(115, 250, 188, 187, 207, 75, 82, 72),
    decoder: client.getSaleOpenedDecoder,
  },
  {
    name: 'SettingsAnnounced',
    discriminator: Uint8Array.of(188, 187, 40, 188, 174, 42, 26, 56),
    decoder: client.getSettingsAnnouncedDecoder,
  },
  {
    name: 'SettingsApplied',
    discriminator: Uint8Array.of(218, 68, 164, 83, 90, 96, 196, 77),
    decoder: client.getSettingsAppliedDecoder,
  },
  {
    name: 'SettingsCancelled',
    discriminator: Uint8Array.of(184, 97, 88, 108, 197, 191, 15, 3),
    decoder: client.getSettingsCancelledDecoder,
  },
  {
    name: 'Stationed',
    discriminator: Uint8Array.of(133, 218, 249, 224, 26, 255, 227, 174),
    decoder: client.getStationedDecoder,
  },
  {
    name: 'StoneLabelled',
    discriminator: Uint8Array.of(60, 248, 63, 190, 148, 222, 164, 2),
    decoder: client.getStoneLabelledDecoder,
  },
  {
    name: 'StonesClaimed',
    discriminator: Uint8Array.of(193, 67, 214, 157, 255, 169, 252, 149),
    decoder: client.getStonesClaimedDecoder,
  },
  {
    name: 'TreasuryWithdrawn',
    discriminator: Uint8Array.of(143, 181, 157, 169, 87, 155, 170, 46),
    decoder: client.getTreasuryWithdrawnDecoder,
  },
  {
    name: 'UriRefreshed',
    discriminator: Uint8Array.of(174, 99, 95, 99, 124, 238, 54, 184),
    decoder: client.getUriRefreshedDecoder,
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
  7000: { reason: 'SaleClosed', message: 'This sale has closed. Choose an open one.' },
  7001: { reason: 'SoldOut', message: 'This sale has sold out. Choose another, or breed an egg.' },
  7002: { reason: 'EmptySale', message: 'A sale needs a price and a supply above zero.' },
  7003: {
    reason: 'GenesisCapExceeded',
    message:
      'This would pass the cap on genesis eggs of that quality. Offer fewer, or close another sale.',
  },
  7004: { reason: 'StillAnEgg', message: 'An egg cannot do this. Wait for it to hatch.' },
  7005: { reason: 'AlreadyHatched', message: 'This egg has already hatched.' },
  7006: {
    reason: 'PoolTooSmall',
    message: 'An egg needs at least as many elements in its pool as its quality has.',
  },
  7007: {
    reason: 'NotYourRanch',
    message: 'This player account or handbook belongs to another wallet.',
  },
  7008: {
    reason: 'RanchMissing',
    message: 'This dragon is stationed, so include its player account and the habitats.',
  },
  7009: { reason: 'AlreadyStationed', message: 'This dragon is already stationed.' },
  7010: {
    reason: 'NotStationedByYou',
    message: 'This wallet has not stationed this dragon. Station it first.',
  },
  7011: {
    reason: 'DragonIsBreeding',
    message: 'This dragon is breeding. Wait until its breeding ends.',
  },
  7012: {
    reason: 'TooManyOfOneForm',
    message: 'A wallet can station at most 65,535 dragons of one form.',
  },
  7013: {
    reason: 'NothingToClaim',
    message: 'There are no stones to claim from this habitat yet.',
  },
  7014: { reason: 'RanchNotEmpty', message: 'Recall every dragon and claim every stone first.' },
  7015: { reason: 'LevelNotHigher', message: 'Choose a level above the one that the dragon has.' },
  7016: {
    reason: 'LevelAboveCap',
    message: 'That level is above the cap for this star. Reach the cap, then add a star.',
  },
  7017: {
    reason: 'BelowLevelCap',
    message: 'A dragon gains a star only at its level cap. Level it up first.',
  },
  7018: { reason: 'TopStar', message: 'This dragon already has all 15 stars.' },
  7019: {
    reason: 'WrongStone',
    message: 'This is not the stone of that habitat. A dragon grows only on the stones of its own.',
  },
  7020: {
    reason: 'NotEnoughStones',
    message: 'This wallet has too few stones of the habitat. Claim or mine more.',
  },
  7021: {
    reason: 'NotEnoughCurrency',
    message: 'This wallet has too little of the currency token. Add some and try again.',
  },
  7022: {
    reason: 'SameDragon',
    message: 'A dragon cannot breed with itself. Choose a second dragon.',
  },
  7023: {
    reason: 'LegendaryCannotBreed',
    message: 'A Legendary dragon cannot breed. Choose another.',
  },
  7024: {
    reason: 'ParentAndChild',
    message: 'A dragon cannot breed with its parent or its child. Choose another.',
  },
  7025: {
    reason: 'Siblings',
    message: 'Dragons that share a parent cannot breed. Choose another.',
  },
  7026: {
    reason: 'QualityGapTooWide',
    message: 'The parents must be within two qualities of each other.',
  },
  7027: {
    reason: 'BreedingsUsedUp',
    message: 'This dragon has bred 7 times and cannot breed again.',
  },
  7028: {
    reason: 'TooManyPairs',
    message: 'This wallet already has 5 pairs breeding. Wait until one of them ends.',
  },
  7029: {
    reason: 'AbilityOutOfBounds',
    message:
      'Level ratios must be at most 1,000%, over 1 to 250 levels, and the star bonus at most 100%.',
  },
  7030: {
    reason: 'BreedingTimeOutOfBounds',
    message: 'Breeding must take from 1 hour to 30 days.',
  },
  7031: {
    reason: 'BreedingUnitOutOfBounds',
    message: 'One unit of a breeding price must be from a billionth of a token to 1,000 tokens.',
  },
  7032: {
    reason: 'GrowthCostOutOfBounds',
    message:
      'The level cost must be from 1 to 10,000 stones, and the star cost from 1 to 1,000,000.',
  },
  7033: {
    reason: 'YieldOutOfBounds',
    message:
      'A habitat must yield from 1 to 10,000,000 stones a day, and no fewer at a higher tier.',
  },
  7034: {
    reason: 'TreasuryTooSmall',
    message: 'The treasury holds less than that. Withdraw a smaller amount.',
  },
  7035: {
    reason: 'EggNotBurned',
    message: 'This egg has not been burned, so its draw stays open.',
  },
  7036: { reason: 'EggBurned', message: 'This egg was burned, and will never hatch.' },
};
