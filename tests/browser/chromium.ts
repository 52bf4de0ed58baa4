import { existsSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { type Browser, chromium } from 'playwright-core'

const NAMES = ['chromium', 'chromium-browser', 'google-chrome']

/** The one that the variable CHROMIUM names, or else the first on the PATH. */
export function launchChromium(): Promise<Browser> {
  const folders = (process.env.PATH ?? '').split(delimiter)
  const onPath = NAMES.flatMap((name) => folders.map((folder) => join(folder, name)))
  const executablePath = process.env.CHROMIUM || onPath.find(existsSync)
  if (!executablePath) throw new Error('install Chromium, or set CHROMIUM to its path')
  return chromium.launch({ executablePath, args: ['--disable-gpu', '--disable-quic'] })
}
