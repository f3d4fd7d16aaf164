import { type Codec, getBase64Encoder, getUtf8Encoder, mergeBytes } from '@solana/kit';
import { InputError, messageOf, type Refusal, RefusalError } from '../errors';
import type { Program } from '../programs';
import { codecOf } from './codecs';
import { RULES_SCHEMA, RULES_WASM_BASE64 } from './generated/module';
import { fieldsOf, type Format, type RuleSchema } from './schema';

interface RulesModule {
  readonly memory: { readonly buffer: ArrayBuffer };
  reserve(length: number): number;
  call(): number;
  answer(): number;
}

type Call = (args: readonly unknown[]) => unknown;

const REFUSAL: Format = { STRUCT: [{ code: 'U32' }, { reason: 'STR' }, { message: 'STR' }] };

let compiled: WebAssembly.Module | undefined;
let instance: RulesModule | undefined;

/**
 * The function for one entry of a `rules!` list in crates/rules-wasm, by its Rust name.
 * The module is inlined and compiled on first use, so there is nothing to await or configure.
 */
export function rule<Arguments extends unknown[], Result>(
  module: Program | 'shared',
  name: string,
): (...args: Arguments) => Result {
  let call: Call | undefined;
  return (...args) => (call ??= prepare(module, name))(args) as Result;
}

function prepare(module: Program | 'shared', name: string): Call {
  const { rules, types } = RULES_SCHEMA[module];
  const { parameters, output } = rules[name] as RuleSchema;
  const inputs = fieldsOf(parameters).map(([place, format]) => codecOf(format, place, types));
  const [value, refusal] = [codecOf(output, name, types), codecOf(REFUSAL, name, types)];
  const heading = getUtf8Encoder().encode(`${module} ${name} `);
  const encode = (codec: Codec<unknown>, argument: unknown): Uint8Array => {
    try {
      return codec.encode(argument) as Uint8Array;
    } catch (cause) {
      const problem = messageOf(cause).replace(/\.$/, '');
      throw new InputError(`The rule ${name} cannot use its input: ${problem}.`, { cause });
    }
  };
  return (args) => {
    const encoded = inputs.map((codec, at) => encode(codec, args[at]));
    const answer = run(mergeBytes([heading as Uint8Array, ...encoded]));
    if (answer[0] === 0) return value.decode(answer, 1);
    const game = module === 'shared' ? undefined : module;
    throw new RefusalError(game, refusal.decode(answer, 1) as Refusal);
  };
}

function run(request: Uint8Array): Uint8Array {
  compiled ??= new WebAssembly.Module(new Uint8Array(getBase64Encoder().encode(RULES_WASM_BASE64)));
  const wasm = instance ?? (new WebAssembly.Instance(compiled).exports as unknown as RulesModule);
  // A trap leaves the module's memory half changed, so an instance is kept only if its call returns.
  instance = undefined;
  const requestAt = wasm.reserve(request.length);
  new Uint8Array(wasm.memory.buffer, requestAt, request.length).set(request);
  const length = wasm.call();
  const answerAt = wasm.answer();
  instance = wasm;
  return new Uint8Array(wasm.memory.buffer, answerAt, length).slice();
}
