import { type Recovered, MAX_RECOVERY_FILE_BYTES, readRecoveryFile } from '@trine/sdk/pass';
import { type ReactNode, useId } from 'react';
import { reasonFor, toast } from '../kit';

/** Unlike `File.text`, a `FileReader` follows the byte-order mark of a file that Notepad has saved. */
async function read(file: File): Promise<Recovered> {
  const reader = new FileReader();
  await new Promise((resolve) => {
    reader.onloadend = resolve;
    // Enough for any encoding of a file within the limit, and for a larger one to be refused.
    reader.readAsText(file.slice(0, 4 * MAX_RECOVERY_FILE_BYTES));
  });
  if (typeof reader.result !== 'string') throw new Error('The browser cannot read that file.');
  return readRecoveryFile(reader.result);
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
