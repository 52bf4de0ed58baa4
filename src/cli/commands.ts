import type { Command } from 'commander'
import { calcCommand } from './calc.js'
import { casesCommand } from './cases.js'
import { evalCommand } from './eval.js'
import { scoreCommand } from './score.js'
import { serveCommand } from './serve.js'

export const COMMANDS: (() => Command)[] = [
  serveCommand,
  scoreCommand,
  calcCommand,
  casesCommand,
  evalCommand,
]
