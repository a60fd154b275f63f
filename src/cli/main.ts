#!/usr/bin/env node
import { fail, watchOutput } from './failure.ts';
import { program } from './program.ts';

// Serving is the default. Commander's own default command would take a mistyped command for one of its arguments.
const words = process.argv.slice(2);
const [first = '--'] = words;
if (first.startsWith('--') && !['--help', '--version'].includes(first)) words.unshift('serve');

watchOutput();
await program().parseAsync(words, { from: 'user' }).catch(fail);
