import { RefusalError } from '../errors';
import { refusals } from './generated/catalog';

/** The program's own refusal, for what can be told without asking it. */
export function passRefusal(reason: 'NotPassOwner' | 'SessionRevoked'): RefusalError {
  const [code, refusal] = Object.entries(refusals).find(([, it]) => it?.reason === reason) ?? [];
  return new RefusalError('pass', { code: Number(code), reason, message: refusal?.message ?? '' });
}
