import { Command } from 'commander';
import { warn } from '../output.ts';
import { openInBrowser, type ServingOptions, startServer, withServingOptions } from '../serving.ts';

async function printPairing([link]: readonly string[]): Promise<void> {
  if (!link) return warn('this machine is on no network, so no other screen can reach it yet');
  const { renderUnicodeCompact } = await import('uqr');
  console.log(`\nPair a phone with this code, or open ${link}\n\n${renderUnicodeCompact(link, { border: 2 })}\n`);
}

export const serve = withServingOptions(new Command('serve'))
  .description('start the referee and open its page (plain `refn` does the same)')
  .option('--lan', 'let paired phones and other screens on this network join')
  .option(
    '--camera <source>',
    'read a stream URL, or a device that `refn cameras` lists, in place of the browser’s camera',
  )
  .action(async (options: ServingOptions) => {
    const server = await startServer(options);
    console.log(`refn is at ${server.url} (Ctrl+C stops it)`);
    if (options.lan) await printPairing(server.lanUrls);
    if (options.open) await openInBrowser(server.url);
  });
