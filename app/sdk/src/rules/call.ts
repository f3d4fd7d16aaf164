import { getBase64Encoder, isOption, unwrapOption } from '@solana/kit';
import { InputError, type Refusal, RefusalError } from '../errors';
import type { Game } from '../games';
import { RULES_WASM_BASE64 } from './generated/wasm';

interface RulesModule {
  readonly memory: { readonly buffer: ArrayBuffer };
  reserve(length: number): number;
  call(): number;
  answer(): number;
}

interface Answer {
  readonly value?: unknown;
  readonly refusal?: Refusal;
  readonly problem?: string;
}

let compiled: WebAssembly.Module | undefined;
let instance: RulesModule | undefined;

/**
 * A typed function for one entry of a `rules!` list in crates/rules-wasm, by its Rust name.
 * The module is inlined and compiled on first use, so there is nothing to await or configure.
 */
export function rule<Arguments extends unknown[], Result>(
  module: Game | 'shared',
  name: string,
): (...args: Arguments) => Result {
  return (...args) => {
    const answer = JSON.parse(
      run(JSON.stringify([module, name, args], toWire)),
      fromWire,
    ) as Answer;
    if (answer.refusal) {
      throw new RefusalError(module === 'shared' ? undefined : module, answer.refusal);
    }
    if (answer.problem !== undefined) {
      throw new InputError(`The rule ${name} cannot use its input: ${answer.problem}.`);
    }
    return answer.value as Result;
  };
}

function run(request: string): string {
  compiled ??= new WebAssembly.Module(new Uint8Array(getBase64Encoder().encode(RULES_WASM_BASE64)));
  const wasm = instance ?? (new WebAssembly.Instance(compiled).exports as unknown as RulesModule);
  // A trap leaves the module's memory half changed, so an instance is kept only if its call returns.
  instance = undefined;
  const bytes = new TextEncoder().encode(request);
  const requestAt = wasm.reserve(bytes.length);
  new Uint8Array(wasm.memory.buffer, requestAt, bytes.length).set(bytes);
  const length = wasm.call();
  const answer = new Uint8Array(wasm.memory.buffer, wasm.answer(), length);
  instance = wasm;
  return new TextDecoder().decode(answer);
}

function toWire(this: Record<string, unknown>, key: string, value: unknown): unknown {
  // A Buffer has already been through its `toJSON` by the time that it arrives as `value`.
  const held = this[key];
  const plain = isOption(held) ? unwrapOption(held) : held;
  if (typeof plain === 'bigint') return plain.toString();
  if (plain instanceof Uint8Array) return Array.from(plain);
  if (typeof plain === 'number' && !(Math.abs(plain) <= Number.MAX_SAFE_INTEGER)) {
    throw new InputError(`${plain} is not exact as a number. Pass a bigint.`);
  }
  return plain === held ? value : plain;
}

function fromWire(_key: string, value: unknown): unknown {
  if (typeof value !== 'object' || value === null) return value;
  if ('$int' in value) return BigInt(value.$int as string);
  if ('$bytes' in value) return Uint8Array.from(value.$bytes as number[]);
  return value;
}
