#!/usr/bin/env node
import { Refusal } from '../refusal.ts';
import { program } from './program.ts';

// Serving is the default. Commander's own default command would take a mistyped command for one of its arguments.
const words = process.argv.slice(2);
const [first = '--'] = words;
if (first.startsWith('--') && !['--help', '--version'].includes(first)) words.unshift('serve');

try {
  await program().parseAsync(words, { from: 'user' });
} catch (error) {
  if (!(error instanceof Refusal)) throw error;
  console.error(`refn: ${error.message}`);
  process.exitCode = 1;
}
