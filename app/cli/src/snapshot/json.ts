import { printParseErrorCode, visit } from 'jsonc-parser';

import { SnapshotError } from './error';
import { MAX_JSON_BYTES } from './list';

/** Unlike `JSON.parse`, this keeps a number's digits and a repeated key. `null` is empty text. */
export type Json = string | Json[] | JsonObject;

export interface JsonObject {
  readonly keys: string[];
  readonly values: Json[];
}

const MAX_DEPTH = 32;

/** The text if it is JSON, with any comment or Markdown fence around it blanked. */
export function jsonIn(text: string): string | undefined {
  const blank = (part: string): string => part.replace(/^[ \t]*(?:\/\/|#|```).*/gm, '');
  // A table's title may begin with a bracket too, but a word follows it.
  const isJson = /^\s*(\{\s*["}]|\[\s*[[\]{"])/.test(blank(text.slice(0, 65_536)));
  return isJson ? blank(text) : undefined;
}

export function isObject(value: Json | undefined): value is JsonObject {
  return typeof value === 'object' && !Array.isArray(value);
}

/** Each value in the text. A tool may write one a line, or one a page. */
export function parseJsonValues(text: string): Json[] {
  if (text.length > MAX_JSON_BYTES) {
    throw new SnapshotError(
      `the file is past the limit of ${MAX_JSON_BYTES / 1e6} MB for JSON. Save the list as CSV.`,
    );
  }
  const values: Json[] = [];
  const open: (Json[] | JsonObject)[] = [];
  let start = 0;
  const refuse = (problem: string, offset: number): never => {
    throw new SnapshotError(problem, text.slice(0, start + offset).split('\n').length);
  };
  const add = (value: Json): void => {
    const parent = open.at(-1) ?? values;
    (isObject(parent) ? parent.values : parent).push(value);
  };
  const begin = (value: Json[] | JsonObject, offset: number): void => {
    add(value);
    if (open.push(value) > MAX_DEPTH)
      refuse(`the JSON is nested more than ${MAX_DEPTH} deep.`, offset);
  };

  while (start < text.length) {
    const rest = text.slice(start);
    let used = rest.length;
    visit(
      rest,
      {
        onArrayBegin: (offset) => begin([], offset),
        onObjectBegin: (offset) => begin({ keys: [], values: [] }, offset),
        onObjectProperty: (key) => void (open.at(-1) as JsonObject).keys.push(key),
        onArrayEnd: () => void open.pop(),
        onObjectEnd: () => void open.pop(),
        onLiteralValue(value: unknown, offset, length): void {
          if (typeof value === 'string') add(value.trim());
          else add(value === null ? '' : rest.slice(offset, offset + length));
        },
        onError(code, offset): void {
          if (printParseErrorCode(code) === 'EndOfFileExpected') used = offset;
          else refuse('this is not valid JSON. Export the list again, whole.', offset);
        },
      },
      { allowTrailingComma: true },
    );
    start += used;
  }
  return values;
}
