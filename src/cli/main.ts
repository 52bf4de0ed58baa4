#!/usr/bin/env node
import { Command } from 'commander'
import { MedjudgeError } from '../core/errors.js'
import { PACKAGE_VERSION } from '../core/package.js'
import { COMMANDS } from './commands.js'

const program = new Command('medjudge')
  .description('Rewards for medical RLHF: a multimodal reward model and exact judges')
  .version(PACKAGE_VERSION)
  .enablePositionalOptions()
for (const command of COMMANDS) program.addCommand(command())

// A reader such as `head` may stop early, which is no fault.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error
  process.exit()
})

try {
  await program.parseAsync()
} catch (error) {
  if (!(error instanceof MedjudgeError)) throw error
  process.stderr.write(`medjudge: ${error.message}\n`)
  process.exitCode = 1
}
