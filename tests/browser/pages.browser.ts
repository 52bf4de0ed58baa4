/// <reference lib="dom" />
import { randomBytes } from 'node:crypto'
import { readFileSync } from 'node:fs'
import type { Page } from 'playwright-core'
import sharp from 'sharp'
import { expect, it } from 'vitest'
import { MedjudgeError } from '../../src/core/errors.js'
import type { ScoreReply } from '../../src/scoring/reply-schema.js'
import { gate, probeJudge } from '../support/judges.js'
import { chestDrawing } from './chest-drawing.js'
import { behindPrefix, KEY, keepScreenshot, runPasted, useStage } from './stage.js'

const slow = gate()
const probe = probeJudge(async ({ answer }) => {
  if (answer === 'fail') throw new MedjudgeError('inference_failed', 'a worker died')
  if (answer === 'slow') await slow.opened
  return answer === 'slow' ? 0.25 : 0.75
})
const { urls, visit } = useStage({
  kinds: probe.options.kinds,
  settings: { workers: 1, judges: probe.options.settings.judges },
})

const press = (page: Page, name: string) => page.getByRole('button', { name, exact: true }).click()
const rewardsOf = (reply: unknown) =>
  (reply as ScoreReply).results.map((result) => ('reward' in result ? result.reward : result))

async function score(page: Page): Promise<void> {
  await press(page, 'Score')
  await page.locator('#results:not([aria-busy])').waitFor({ state: 'attached' })
}

function shownRewards(page: Page): Promise<number[]> {
  const meters = page.getByRole('meter', { name: 'reward' })
  return meters.evaluateAll((all) => all.map((meter) => Number(meter.ariaValueNow)))
}

async function copyCommand(page: Page): Promise<string> {
  await press(page, 'Copy')
  return page.evaluate(() => navigator.clipboard.readText())
}

async function dropFile(page: Page, name: string, bytes: Buffer): Promise<void> {
  const dataTransfer = await page.evaluateHandle(
    ([fileName = '', base64 = '']) => {
      const transfer = new DataTransfer()
      const content = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0))
      transfer.items.add(new File([content], fileName))
      return transfer
    },
    [name, bytes.toString('base64')],
  )
  await page.dispatchEvent('#drop', 'drop', { dataTransfer })
  await page.locator('#images li', { hasText: name }).waitFor()
}

it('scores a dropped image with the model, and its curl command gets the same', async () => {
  const page = await visit(urls.open)
  await press(page, 'Free text')
  // Noise, so that its base64 is longer than a shell's argument may be.
  const raw = { width: 256, height: 256, channels: 3 } as const
  const image = await sharp(randomBytes(256 * 256 * 3), { raw })
    .png()
    .toBuffer()
  await dropFile(page, 'noise.png', image)
  await score(page)

  const command = await copyCommand(page)
  expect(command).toContain(image.toString('base64'))
  const reply = (await runPasted(command)) as ScoreReply
  const [right = 0, wrong = 1] = await shownRewards(page)
  expect(rewardsOf(reply)).toEqual([right, wrong])
  expect(right).toBeGreaterThan(wrong)

  const bars = page.locator('.result').last().getByRole('meter')
  const drawn = await bars.evaluateAll((all) =>
    all.map((bar) => {
      const width = (part: string) => bar.querySelector(part)?.getBoundingClientRect().width ?? 0
      return [bar.ariaLabel, width('.fill') / width('.track')]
    }),
  )
  const { aspects } = reply.results[1] as { aspects: Record<string, number> }
  expect(drawn).toEqual(
    Object.entries({ reward: wrong, ...aspects }).map(([name, at]) => [
      name,
      expect.closeTo(at, 1),
    ]),
  )
  const [download] = await Promise.all([page.waitForEvent('download'), press(page, 'Save')])
  expect(readFileSync(await download.path(), 'utf8')).toBe(command)
})

it("keeps a user's text as text, in the page and in the shell", async () => {
  const text = `<img src=x><b>it's</b> "$(echo a)" \`echo b\` $HOME !! \\n \\\nJSON\n\t%s µ 肺 🫁 \u009b\u202e.`
  const page = await visit(urls.open)
  await page.getByLabel('Judge').selectOption('probe')
  await page.fill('#question', text)
  await page.fill('#response-1', text)
  await dropFile(page, '<b>scan.jpg', await chestDrawing().jpeg().toBuffer())
  await press(page, 'Remove <b>scan.jpg')
  await page.click('summary')
  await page.fill('#extra', '{"explain": true}')
  await score(page)
  expect(await page.locator('#results').textContent()).toContain("<img src=x><b>it's</b>")
  expect(await page.locator('main img, .excerpt *, #curl *').count()).toBe(0)

  const command = await copyCommand(page)
  expect(command).not.toMatch(/[\t\u009b\u202e]/)
  for (const shell of ['sh', 'bash']) {
    const seen = probe.responses.length
    // A change, or the cache would answer in the judge's place.
    await runPasted(command.replace('"question": "', `"question": "${shell}`), {}, shell)
    expect(probe.cases.at(-1)?.question).toBe(shell + text)
    expect(probe.responses.slice(seen).map(({ raw }) => raw)).toEqual([text])
  }
})

it('works behind a path prefix with an API key, which stays out of the command', async () => {
  const url = await behindPrefix(urls.locked, "/team's/judge")
  const page = await visit(url)
  await page.getByText('This server needs a key').waitFor()
  await page.keyboard.type('wrong')
  await page.keyboard.press('Enter')
  await page.getByText('the API key is wrong').waitFor()
  await keepScreenshot(page, 'key')
  await page.getByLabel('API key').fill(KEY)
  await press(page, 'Connect')
  for (const example of ['Choice', 'Calculation']) {
    await press(page, example)
    await score(page)
    expect(await shownRewards(page)).toEqual([1, 0])
  }
  const command = await copyCommand(page)
  expect(command).not.toContain(KEY)
  expect(rewardsOf(await runPasted(command, { MEDJUDGE_API_KEY: KEY }))).toEqual([1, 0])
  expect(await page.evaluate(() => localStorage.length + sessionStorage.length)).toBe(0)

  await page.goto(`${url}/docs/`, { waitUntil: 'commit' })
  await page.waitForURL(`${url}/docs`)
  expect(await page.locator('.manual').evaluate((part) => getComputedStyle(part).display)).toBe(
    'grid',
  )
  await page.getByRole('link', { name: 'Playground' }).click()
  await page.waitForURL(`${url}/`)
})

it('shows errors and warnings, and no score in place of an error', async () => {
  const page = await visit(urls.open)
  const alert = () => page.getByRole('alert').textContent()
  await press(page, 'Choice')
  await page.fill('#response-2', '<think>It could be')
  await score(page)
  expect(await page.locator('.warning').textContent()).toContain('unfinished')

  await page.fill('#reference', 'Z')
  expect(await page.textContent('#status')).toContain('has changed')
  await score(page)
  expect(await alert()).toMatch(/invalid_reference.*Request [0-9a-f-]{36}/)
  expect(await page.getAttribute('#reference', 'aria-invalid')).toBe('true')
  expect(await shownRewards(page)).toEqual([])

  await page.fill('#extra', '{explain')
  await score(page)
  expect(await alert()).toContain('not valid JSON')

  await press(page, 'Free text')
  await page.fill('#reference', '')
  await dropFile(page, 'notes.png', Buffer.from('This is not an image, whatever its name says.'))
  await score(page)
  expect(await alert()).toContain('unreadable_image')

  await press(page, 'Free text')
  await page.getByLabel('Judge').selectOption('probe')
  await page.fill('#response-1', '<think>Unfinished')
  await page.fill('#response-2', 'fail')
  await score(page)
  expect(await shownRewards(page)).toEqual([0])
  expect(await page.locator('.result').last().textContent()).toContain('a worker died')
  await keepScreenshot(page, 'errors')

  await page.context().setOffline(true)
  await score(page)
  expect(await alert()).toContain('the server did not answer')
})

it('lets no slow reply replace a newer one', async () => {
  const page = await visit(urls.open)
  await page.getByLabel('Judge').selectOption('probe')
  await page.fill('#question', 'Why?')
  await page.fill('#response-1', 'slow')
  await press(page, 'Score')
  await expect.poll(() => probe.responses.at(-1)?.raw).toBe('slow')
  await page.fill('#response-1', 'quick')
  await Promise.all([page.waitForEvent('requestfailed'), score(page)])
  slow.open()
  expect(await shownRewards(page)).toEqual([0.75])
  expect(await page.getByRole('alert').textContent()).toBe('')
})

it('can be used with the keyboard alone', async () => {
  const page = await visit(urls.open)
  await page.getByRole('button', { name: 'Choice' }).waitFor()
  const { keyboard } = page
  async function tabTo(id: string) {
    for (let presses = 0; presses < 20; presses += 1) {
      await keyboard.press('Tab')
      if ((await page.evaluate(() => document.activeElement?.id)) === id) return
    }
    throw new Error(`Tab never reached #${id}`)
  }
  await tabTo('judge')
  await keyboard.type('choice')
  await tabTo('picker')
  await tabTo('reference')
  await keyboard.type('B')
  await tabTo('response-1')
  await keyboard.type('C')
  await tabTo('add')
  await keyboard.press('Enter')
  await keyboard.type('B')
  await keyboard.press('Control+Enter')
  await expect.poll(() => shownRewards(page)).toEqual([0, 1])
  await tabTo('copy')
  await keyboard.press('Space')
  expect(await page.textContent('#copied')).toBe('Copied')
  const fields = page.locator('input, select, textarea')
  const labelCounts = await fields.evaluateAll((all: HTMLInputElement[]) =>
    all.map(({ labels }) => labels?.length),
  )
  expect(new Set(labelCounts)).toEqual(new Set([1]))
})

it.each([
  ['light', 320],
  ['dark', 1280],
] as const)('fits both pages, in %s, into %i pixels', async (colorScheme, width) => {
  const page = await visit(urls.open, { colorScheme, viewport: { width, height: 900 } })
  const pageWidth = () => page.evaluate(() => document.documentElement.scrollWidth)
  await press(page, 'Free text')
  await page.fill('#response-2', 'x'.repeat(120))
  await dropFile(page, 'drawing.jpg', await chestDrawing().jpeg().toBuffer())
  await score(page)
  expect(await shownRewards(page)).toHaveLength(2)
  expect(await pageWidth()).toBe(width)
  const background = await page.evaluate(() => getComputedStyle(document.body).backgroundColor)
  expect(Number(/\d+/.exec(background)) < 128).toBe(colorScheme === 'dark')
  await keepScreenshot(page, `playground-${colorScheme}`)
  await page.goto(`${urls.open}/docs#score`)
  expect(await pageWidth()).toBe(width)
  await keepScreenshot(page, `docs-${colorScheme}`, false)
})

it('shows examples in the docs that run as they stand, and needs no script', async () => {
  const page = await visit(`${urls.open}/docs`, { javaScriptEnabled: false })
  await page.waitForLoadState()
  const commands = await page.locator('pre').allTextContents()
  expect(commands.length).toBeGreaterThan(3)
  for (const command of commands) {
    expect(await runPasted(command, { MEDJUDGE_URL: urls.open })).not.toHaveProperty('error')
  }
})
