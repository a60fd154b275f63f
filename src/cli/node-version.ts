import { Refusal } from '../refusal.ts';

/** The server's libraries `require` ES modules, which Node 21 and 22.0 to 22.11 cannot do, and then fail to load. */
export function checkNode(): void {
  if ((process.features as { require_module?: boolean }).require_module) return;
  throw new Refusal(
    `Node ${process.versions.node}, as it was started, cannot run the server. Install Node 20.19, or 22.12 or later.`,
  );
}
