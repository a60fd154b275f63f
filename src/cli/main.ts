#!/usr/bin/env node
import { setFlagsFromString } from 'node:v8';
import { fail, watchOutput } from './failure.ts';
import { program } from './program.ts';

// Serving is the default. Commander's own default command would take a mistyped command for one of its arguments.
const words = process.argv.slice(2);
const [first = '--'] = words;
if (first.startsWith('--') && !['--help', '--version'].includes(first)) words.unshift('serve');

// Node 20 has one optimising compiler, which would spend an eighth of a game's time on code that is barely warm.
if (process.versions.node.startsWith('20.')) setFlagsFromString('--interrupt-budget=500000');

watchOutput();
await program().parseAsync(words, { from: 'user' }).catch(fail);
