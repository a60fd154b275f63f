import { Dialog } from '../design/dialog.tsx';

const KEYS = [
  ['Space', 'Play or pause'],
  ['← →', 'One frame'],
  ['Ctrl+← Ctrl+→', 'A tenth of the play'],
  ['↑ ↓', 'Faster, slower'],
  ['PgUp PgDn', 'Previous play, next play'],
  ['Home End', 'The play’s first frame, its last'],
  ['D', 'The deciding frame'],
  ['F', 'Go to a frame by number'],
  ['+ − 0', 'Zoom in, zoom out, fit'],
  ['M R', 'Magnifier, ruler'],
  ['L T B S', 'Lines, track, bases, strobe'],
  ['V G', 'The next view of the call, the goal-line view'],
  ['O P E', 'Overrule, replace the play, edit the plays'],
  ['N J', 'The next open question, credit players'],
  ['Ctrl+Z Ctrl+Y', 'Undo, redo'],
] as const;

export const KeysDialog = ({ onClose }: { onClose: () => void }) => (
  <Dialog title="Keys" onClose={onClose}>
    <table class="keys">
      <tbody>
        {KEYS.map(([keys, does]) => (
          <tr key={keys}>
            <td>
              {keys.split(' ').map((key) => (
                <kbd key={key}>{key}</kbd>
              ))}
            </td>
            <td>{does}</td>
          </tr>
        ))}
      </tbody>
    </table>
  </Dialog>
);
