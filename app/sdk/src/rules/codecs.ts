// BCS from Kit's codecs. Values have the shapes that the generated client gives them, except that
// an absent one comes out as `null`.

import * as kit from '@solana/kit';
import { InputError } from '../errors';
import { fieldsOf, type Format, type Integer, listOf, variantsOf } from './schema';

type AnyCodec = kit.Codec<unknown>;

/** BCS writes a length or a variant as LEB128, as this does up to 65,535. */
const length = kit.getShortU16Codec;

const INTEGERS: Record<Integer, () => kit.NumberCodec> = {
  U8: kit.getU8Codec,
  U16: kit.getU16Codec,
  U32: kit.getU32Codec,
  U64: kit.getU64Codec,
  U128: kit.getU128Codec,
  I8: kit.getI8Codec,
  I16: kit.getI16Codec,
  I32: kit.getI32Codec,
  I64: kit.getI64Codec,
  I128: kit.getI128Codec,
};

/** `place` names the value in an error. `types` defines each name that `format` uses. */
export function codecOf(
  format: Format,
  place: string,
  types: Readonly<Record<string, Format>>,
): AnyCodec {
  const part = (inner: Format, name?: string): AnyCodec =>
    codecOf(inner, name ? `${place}: ${name}` : place, types);
  /** Kit's codecs would round a fraction, and write `undefined` as zero or false. */
  const checked = (codec: unknown, what: string, fits: (value: unknown) => boolean): AnyCodec =>
    kit.transformCodec(codec as AnyCodec, (value: unknown) => {
      if (!fits(value)) throw new InputError(`${place}: ${String(value)} is not ${what}`);
      return value;
    });

  if (format === 'UNIT') {
    return kit.transformCodec(
      kit.getUnitCodec(),
      () => undefined,
      () => null,
    );
  }
  if (format === 'BOOL') {
    return checked(kit.getBooleanCodec(), 'true or false', (it) => typeof it === 'boolean');
  }
  if (format === 'STR') {
    const text = kit.addCodecSizePrefix(kit.getUtf8Codec(), length());
    return checked(text, 'text', (it) => typeof it === 'string');
  }
  if (typeof format === 'string') {
    const span = 2n ** BigInt(format.slice(1));
    const min = format.startsWith('I') ? -span / 2n : 0n;
    const fits = (it: unknown): boolean => isWhole(it) && it >= min && it < min + span;
    return checked(INTEGERS[format](), `a whole number from ${min} to ${min + span - 1n}`, fits);
  }
  if ('TYPENAME' in format) {
    if (format.TYPENAME === 'Address') return kit.getAddressCodec() as AnyCodec;
    return part(types[format.TYPENAME] as Format);
  }
  if ('NEWTYPESTRUCT' in format) return part(format.NEWTYPESTRUCT);
  if ('OPTION' in format) {
    const unwrap = (it: unknown): unknown => (kit.isOption(it) ? kit.unwrapOption(it) : it) ?? null;
    return kit.transformCodec(kit.getNullableCodec(part(format.OPTION)), unwrap);
  }
  if ('TUPLE' in format) {
    return checked(kit.getTupleCodec(format.TUPLE.map((it) => part(it))), 'a list', isList);
  }
  if ('STRUCT' in format) {
    const fields = fieldsOf(format.STRUCT).map(([name, it]) => [name, part(it, name)] as const);
    return checked(kit.getStructCodec(fields), 'an object', (it) => Object(it) === it);
  }
  if ('ENUM' in format) {
    const variants = variantsOf(format.ENUM);
    if (variants.every(([, it]) => it === 'UNIT')) {
      // A TypeScript enum maps each name to its index, and each index back.
      const names = variants.map(([name]) => name);
      const members = { ...names, ...Object.fromEntries(names.map((name, at) => [name, at])) };
      return kit.getEnumCodec(members as Record<number, string>, { size: length() }) as AnyCodec;
    }
    const codecs = variants.map(([name, it]) => [name, part(it)] as const);
    return kit.getDiscriminatedUnionCodec(codecs, { size: length() }) as unknown as AnyCodec;
  }
  const { item, size = length() } = listOf(format) as { item: Format; size?: number };
  const list = checked(kit.getArrayCodec(part(item), { size }), 'a list', isList);
  if (item !== 'U8') return list;
  return kit.transformCodec(list, (it) => it, toBytes);
}

/** A number beyond 2^53 has already been rounded. */
function isWhole(value: unknown): value is number | bigint {
  return typeof value === 'number' ? Number.isSafeInteger(value) : /^-?\d+$/.test(String(value));
}

function isList(value: unknown): boolean {
  return Array.isArray(value) || ArrayBuffer.isView(value);
}

function toBytes(list: unknown): Uint8Array {
  return Uint8Array.from(list as number[]);
}
