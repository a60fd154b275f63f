#!/usr/bin/env node
import { Refusal } from '../refusal.ts';
import { program } from './program.ts';

try {
  await program().parseAsync();
} catch (error) {
  if (!(error instanceof Refusal)) throw error;
  console.error(`refn: ${error.message}`);
  process.exitCode = 1;
}
