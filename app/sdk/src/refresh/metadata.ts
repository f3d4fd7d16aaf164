// The start of a Metaplex metadata account.

import {
  addDecoderSizePrefix,
  type Address,
  type EncodedAccount,
  getAddressDecoder,
  getArrayDecoder,
  getBooleanDecoder,
  getNullableDecoder,
  getStructDecoder,
  getU16Decoder,
  getU32Decoder,
  getU8Decoder,
  getUtf8Decoder,
} from '@solana/kit';
import { METADATA_PROGRAM_ADDRESS } from '../nfts';

export interface Label {
  readonly name: string;
  readonly symbol: string;
  readonly uri: string;
  readonly royaltyBps: number;
  readonly creators: readonly { readonly address: Address; readonly share: number }[] | null;
}

const METADATA_KEY = 4;
/** The key, the update authority and the mint. */
const HEADER_BYTES = 65;

/** `null` once the NFT is burned, which closes the account or leaves it one byte. */
export function readLabel(account: EncodedAccount | null | undefined): Label | null {
  const isMetadata = account?.programAddress === METADATA_PROGRAM_ADDRESS;
  if (!isMetadata || account.data[0] !== METADATA_KEY) return null;
  const text = addDecoderSizePrefix(getUtf8Decoder(), getU32Decoder());
  const creator = getStructDecoder([
    ['address', getAddressDecoder()],
    ['verified', getBooleanDecoder()],
    ['share', getU8Decoder()],
  ]);
  return getStructDecoder([
    ['name', text],
    ['symbol', text],
    ['uri', text],
    ['royaltyBps', getU16Decoder()],
    ['creators', getNullableDecoder(getArrayDecoder(creator))],
  ]).decode(account.data, HEADER_BYTES);
}
