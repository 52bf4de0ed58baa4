import { execFile } from 'node:child_process'
import { request } from 'node:http'
import { join } from 'node:path'
import type { Browser, BrowserContextOptions, Page } from 'playwright-core'
import { afterAll, beforeAll, expect, onTestFinished } from 'vitest'
import { startServer } from '../../src/http/server.js'
import { serverSettings } from '../../src/http/settings.js'
import { type TestOptions, testServices } from '../support/app.js'
import { mockServer } from '../support/mock-server.js'
import { launchChromium } from './chromium.js'

export const KEY = 's3cret-$key'

/** A browser, and two real servers that share their judges: one open, and one with a key. */
export function useStage(options: TestOptions) {
  const urls = { open: '', locked: '' }
  let browser: Browser
  const closers: (() => Promise<void>)[] = []

  beforeAll(async () => {
    const services = await testServices(options)
    closers.push(() => services.scoring.judges.close())
    for (const name of ['open', 'locked'] as const) {
      const api_key = name === 'locked' ? [KEY] : []
      const server = await startServer(services, serverSettings.parse({ port: 0, api_key }))
      urls[name] = server.url
      closers.push(server.close)
    }
    await services.scoring.judges.describe()
    browser = await launchChromium()
    closers.push(() => browser.close())
  })
  afterAll(async () => {
    for (const close of closers.reverse()) await close()
  })

  /** The test fails if the page throws, breaks its policy or asks another origin for anything. */
  async function visit(url: string, settings: BrowserContextOptions = {}): Promise<Page> {
    const page = await browser.newPage({ permissions: ['clipboard-read'], ...settings })
    const faults: string[] = []
    page.on('pageerror', (error) => faults.push(error.message))
    page.on(
      'console',
      (line) => /Security Policy|Trusted/.test(line.text()) && faults.push(line.text()),
    )
    page.on('request', (sent) => {
      if (new URL(sent.url()).origin !== new URL(url).origin) faults.push(sent.url())
    })
    onTestFinished(async () => {
      await page.close()
      expect(faults).toEqual([])
    })
    await page.goto(url, { waitUntil: 'commit' })
    return page
  }

  return { urls, visit }
}

/** Serves `target` under a path, as an ingress does, and nothing outside that path. */
export async function behindPrefix(target: string, prefix: string): Promise<string> {
  const { url } = await mockServer((incoming, reply) => {
    const { method, headers, url: path = '' } = incoming
    if (!path.startsWith(prefix)) return void reply.writeHead(404).end()
    const forwarded = request(target + path.slice(prefix.length), { method, headers }, (answer) =>
      answer.pipe(reply.writeHead(answer.statusCode ?? 502, answer.headers)),
    )
    incoming.pipe(forwarded)
  })
  return url + prefix
}

/** Runs a command as a pasted one is run, and reads its output as JSON. */
export function runPasted(command: string, variables: Record<string, string> = {}, shell = 'sh') {
  return new Promise<Record<string, unknown>>((resolve, reject) => {
    const env = { PATH: process.env.PATH, ...variables }
    const child = execFile(shell, { env }, (error, output) =>
      error ? reject(error) : resolve(JSON.parse(output)),
    )
    child.stdin?.end(command)
  })
}

/** For a person to look at, in the folder that the variable SCREENSHOTS names. */
export async function keepScreenshot(page: Page, name: string, fullPage = true): Promise<void> {
  const folder = process.env.SCREENSHOTS
  if (folder) await page.screenshot({ path: join(folder, `${name}.png`), fullPage })
}
