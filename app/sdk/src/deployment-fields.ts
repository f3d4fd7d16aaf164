import { InputError } from './errors';

export function bad(path: string, expected: string): InputError {
  return new InputError(`In the deployment, ${path} must be ${expected}.`);
}

export function objectAt(path: string, value: unknown): Record<string, unknown> {
  if (typeof value !== 'object' || !value || Array.isArray(value)) throw bad(path, 'an object');
  return value as Record<string, unknown>;
}
