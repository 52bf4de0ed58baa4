// Retakes docs/playground.png from the real server and model.
import { fileURLToPath } from 'node:url'
import sharp from 'sharp'
import { startServer } from '../src/http/server.js'
import { serverSettings } from '../src/http/settings.js'
import { createServices } from '../src/scoring/services.js'
import { scoringSettings } from '../src/scoring/settings.js'
import { chestDrawing } from '../tests/browser/chest-drawing.js'
import { launchChromium } from '../tests/browser/chromium.js'

const OUT = fileURLToPath(new URL('../docs/playground.png', import.meta.url))

const services = await createServices(scoringSettings.parse({ workers: 1, log_level: 'warn' }))
const server = await startServer(services, serverSettings.parse({ port: 0 }))
try {
  await sharp(await photograph(server.url))
    .png({ palette: true, effort: 10 })
    .toFile(OUT)
} finally {
  await server.close()
  await services.scoring.judges.close()
}

async function photograph(url: string): Promise<Buffer> {
  const browser = await launchChromium()
  try {
    const page = await browser.newPage({ viewport: { width: 1280, height: 720 } })
    page.setDefaultTimeout(300_000)
    await page.goto(url)
    await page.getByLabel('Judge').selectOption('baseline')
    const buffer = await chestDrawing().png().toBuffer()
    await page.setInputFiles('#picker', { name: 'drawing.png', mimeType: 'image/png', buffer })
    await page.getByLabel('Question').fill('What is the main finding on this radiograph?')
    await page.getByLabel('Reference the right').fill('A right pleural effusion')
    await page.fill('#response-1', 'There is a pleural effusion on the right.')
    await page.getByRole('button', { name: 'Add a response' }).click()
    await page.fill('#response-2', 'The lungs are clear, with no effusion.')
    await page.getByRole('button', { name: 'Score' }).click()
    await page.getByRole('meter').first().waitFor()
    return await page.screenshot({ fullPage: true })
  } finally {
    await browser.close()
  }
}
