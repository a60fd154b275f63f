import { QrCode as QrIcon } from 'lucide-preact';
import { encode } from 'uqr';
import { api } from '../api.ts';
import { Button } from '../design/button.tsx';
import { Notice } from '../design/notice.tsx';
import { type Phones, usePhones } from './use-phones.ts';
import './phone.css';

function QrCode({ text }: { text: string }) {
  const { data, size } = encode(text, { border: 3 });
  const squares = data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : '')));
  return (
    <svg class="qr-code" viewBox={`0 0 ${size} ${size}`} role="img" aria-label="Pairing code">
      <path d={squares.join('')} />
    </svg>
  );
}

/** A code for each network, which pairs a phone and opens `path` on it. */
export function PairingCodes({ listening, path }: { listening: NonNullable<Phones['listening']>; path: string }) {
  if (listening.links.length === 0)
    return <Notice tone="warning">This computer is on no network. Join the same Wi-Fi as the phone.</Notice>;
  return (
    <>
      {listening.links.map((link) => {
        const { href, host } = Object.assign(new URL(link), { pathname: path });
        return (
          <div key={link} class="pairing">
            <QrCode text={href} />
            <p>
              Scan this with a phone on the same Wi-Fi. Whoever has the code can see and change your games.
              <br />
              <a class="muted" href={href} target="_blank" rel="noreferrer">
                {host}
              </a>
            </p>
          </div>
        );
      })}
      <p class="muted">
        The phone will warn once that the connection is not private. It is encrypted, but with a certificate that this
        computer made, which the phone has never seen. On an iPhone, tap <b>Show Details</b> and then{' '}
        <b>visit this website</b>. On Android, tap <b>Advanced</b> and then <b>Proceed</b>. If nothing loads, allow
        Node.js through this computer’s firewall.
      </p>
    </>
  );
}

/** The button that opens the server to phones, and then the codes. */
export function Pairing({ path }: { path: string }) {
  const { value, reload } = usePhones();
  if (!value) return null;
  if (value.listening) return <PairingCodes listening={value.listening} path={path} />;
  return (
    <Button icon={QrIcon} onClick={() => api('POST /api/phones').then(reload)}>
      Pair a phone
    </Button>
  );
}
