import type { Command } from 'commander'
import { auditCommand } from './audit.js'
import { calcCommand } from './calc.js'
import { casesCommand } from './cases.js'
import { evalCommand } from './eval.js'
import { promptsCommand } from './prompts.js'
import { scoreCommand } from './score.js'
import { serveCommand } from './serve.js'

export const COMMANDS: (() => Command)[] = [
  serveCommand,
  scoreCommand,
  calcCommand,
  casesCommand,
  evalCommand,
  auditCommand,
  promptsCommand,
]
