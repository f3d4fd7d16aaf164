import { type Recovered, MAX_RECOVERY_FILE_BYTES, readRecoveryFile } from '@trine/sdk/pass';
import { type ReactNode, useId } from 'react';
import { reasonFor, toast } from '../kit';

async function read(file: File): Promise<Recovered> {
  // One byte over the limit is enough for the reader to refuse it.
  return readRecoveryFile(await file.slice(0, MAX_RECOVERY_FILE_BYTES + 1).text());
}

/** Reads a recovery file in the page. It is never uploaded or stored. */
export function RecoveryInput({
  onRead,
}: {
  onRead: (recovered: Recovered) => Promise<void> | void;
}): ReactNode {
  const id = useId();
  return (
    <div className="field">
      <label htmlFor={id}>Recovery file</label>
      <input
        id={id}
        type="file"
        className="input"
        onChange={({ target }) => {
          const [file] = target.files ?? [];
          if (!file) return;
          void read(file)
            .then(onRead)
            .catch((error: unknown) => toast(reasonFor(error), 'bad'))
            .then(() => (target.value = ''));
        }}
      />
    </div>
  );
}
