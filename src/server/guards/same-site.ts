import type { FastifyRequest } from 'fastify';
import { HttpRefusal } from '../failure.ts';
import { LOOPBACK_NAMES, lanNames } from './addresses.ts';

/** Refuses a request, or a WebSocket's opening one, that another site could have caused. */
export function checkSameSite({ headers, method, protocol, routeOptions }: FastifyRequest, lan: boolean): void {
  // A site can point its own name at this machine, but the browser then sends that name as the Host.
  const host = (headers.host ?? '').toLowerCase();
  const name = host.replace(/:\d+$/, '');
  if (!LOOPBACK_NAMES.includes(name) && !(lan && lanNames().includes(name)))
    throw new HttpRefusal(403, 'refn does not answer to that host name. Use the address it printed when it started.');

  // The route that matched, since an address can spell its letters with percent signs.
  const isApi = routeOptions.url?.startsWith('/api/');
  // Pictures and scripts are fetched with no Origin. Another site may link to a page, and no more.
  const isLinkToPage = method === 'GET' && headers['sec-fetch-mode'] === 'navigate' && !isApi;
  const isFetchedByOtherSite = ['cross-site', 'same-site'].includes(`${headers['sec-fetch-site']}`) && !isLinkToPage;
  if (
    isFetchedByOtherSite ||
    (headers.origin !== undefined && headers.origin.toLowerCase() !== `${protocol}://${host}`)
  )
    throw new HttpRefusal(403, 'Only refn’s own pages may use it; this request came from another site.');
}

/** Pages load nothing from elsewhere and cannot be framed. Inline styles are for reports and team colours. */
export const SECURITY_HEADERS = {
  'content-security-policy':
    "default-src 'self' blob: data:; script-src 'self'; style-src 'self' 'unsafe-inline'; frame-ancestors 'none'",
  'x-content-type-options': 'nosniff',
  'referrer-policy': 'same-origin',
};
