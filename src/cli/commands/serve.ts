import { Command, InvalidArgumentError } from 'commander';
import { warn } from '../output.ts';

const DEFAULT_PORT = 7336;

function parsePort(text: string): number {
  if (!/^\d+$/.test(text) || Number(text) > 65535) throw new InvalidArgumentError('A port is a number up to 65535.');
  return Number(text);
}

async function printPairing([link]: readonly string[]): Promise<void> {
  if (!link) return warn('this machine is on no network, so no other screen can reach it yet');
  const { renderUnicodeCompact } = await import('uqr');
  console.log(`\nPair a phone with this code, or open ${link}\n\n${renderUnicodeCompact(link, { border: 2 })}\n`);
}

export const serve = new Command('serve')
  .description('start the referee and open its page (plain `refn` does the same)')
  .option('--port <number>', 'the port to listen on; 0 takes any free one', parsePort, DEFAULT_PORT)
  .option('--data <folder>', 'where games and tables are kept')
  .option('--no-open', 'do not open the page in a browser')
  .option('--lan', 'let paired phones and other screens on this network join')
  .option('--camera <source>', 'read a camera device or a stream URL, in place of the browser’s camera')
  .action(async (options: { port: number; data?: string; open: boolean; lan?: boolean; camera?: string }) => {
    const { dataFolder } = await import('../../game/data-folder.ts');
    const { serve } = await import('../../server/serve.ts');
    const { port, lan, camera } = options;
    const server = await serve({ port, lan, cameraSource: camera, dataFolder: dataFolder(options.data) });
    for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => server.close().then(() => process.exit()));

    console.log(`refn is at ${server.url} (Ctrl+C stops it)`);
    if (lan) await printPairing(server.lanUrls);
    if (!options.open) return;
    const { default: open } = await import('open');
    await open(server.url).catch(() => warn('no browser could be started; open the address yourself'));
  });
