import { hostname, networkInterfaces } from 'node:os';

export const LOOPBACK_NAMES = ['localhost', '127.0.0.1', '[::1]'];

/** Read afresh each time, because a laptop may join the network after refn has started. */
export const lanAddresses = (): string[] =>
  Object.values(networkInterfaces())
    .flatMap((addresses) => addresses ?? [])
    .filter(({ family, internal }) => family === 'IPv4' && !internal)
    .map(({ address }) => address);

export function lanNames(): string[] {
  const name = hostname().toLowerCase();
  return [...lanAddresses(), name, `${name}.local`];
}
