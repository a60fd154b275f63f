import { createPrivateKey, X509Certificate } from 'node:crypto';
import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { diskRefusal } from '../../journal/disk.ts';

const DAY_MS = 24 * 3600 * 1000;
/** Apple's systems refuse a certificate that lasts over 825 days. */
const LIFE_MS = 800 * DAY_MS;
const [DNS_NAME, IP_ADDRESS] = [2, 7] as const;

/**
 * A key and its self-signed certificate for these addresses, as one PEM text. A phone warns again of each new
 * certificate, so it is kept until it expires or the machine has an address that it lacks.
 */
export async function loadCertificate(dataFolder: string, addresses: readonly string[]): Promise<string> {
  const path = join(dataFolder, 'certificate.pem');
  const kept = await readFile(path, 'utf8').catch(() => '');
  if (covers(kept, addresses)) return kept;
  const { generate } = await import('selfsigned');
  const altNames = [{ type: DNS_NAME, value: 'localhost' }, ...addresses.map((ip) => ({ type: IP_ADDRESS, ip }))];
  const made = await generate([{ name: 'commonName', value: 'refn' }], {
    keyType: 'ec',
    algorithm: 'sha256',
    // A phone's clock may be behind this one.
    notBeforeDate: new Date(Date.now() - DAY_MS),
    notAfterDate: new Date(Date.now() + LIFE_MS),
    extensions: [
      { name: 'basicConstraints', cA: false },
      { name: 'keyUsage', digitalSignature: true },
      { name: 'extKeyUsage', serverAuth: true },
      { name: 'subjectAltName', altNames },
    ],
  });
  const pem = `${made.private.trim()}\n${made.cert.trim()}\n`;
  await writeFile(path, pem, { mode: 0o600 }).catch((error) => {
    throw diskRefusal(`keep a certificate in ${dataFolder}`, error);
  });
  return pem;
}

function covers(pem: string, addresses: readonly string[]): boolean {
  try {
    const certificate = new X509Certificate(pem);
    return (
      certificate.checkPrivateKey(createPrivateKey(pem)) &&
      Date.parse(certificate.validTo) > Date.now() + DAY_MS &&
      addresses.every((address) => certificate.checkIP(address))
    );
  } catch {
    return false;
  }
}
