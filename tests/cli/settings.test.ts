import { join } from 'node:path'
import { Command } from 'commander'
import { expect, it } from 'vitest'
import { addSettingFlags, loadSettings, SETTING_NAMES } from '../../src/cli/settings.js'
import { tempFolder } from '../support/files.js'

async function load(args: string[], environment: NodeJS.ProcessEnv = {}, yaml?: string) {
  const folder = tempFolder({ 'config.yaml': yaml ?? '' })
  const config = yaml === undefined ? [] : ['--config', join(folder, 'config.yaml')]
  const command = addSettingFlags(new Command(), SETTING_NAMES)
  const flags = command.parse([...args, ...config], { from: 'user' }).opts()
  return { folder, ...(await loadSettings(flags, environment)) }
}

it('has the documented defaults', async () => {
  expect((await load([])).settings).toMatchObject({
    host: '127.0.0.1',
    port: 8080,
    max_body_bytes: 64 * 2 ** 20,
    max_json_depth: 32,
    max_responses: 4096,
    max_text_chars: 1_000_000,
    max_images: 16,
    max_image_pixels: 100_000_000,
    deadline_seconds: 110,
  })
})

it('ranks a flag over a variable over the file', async () => {
  const yaml = 'version: 1\nport: 1\nmax_images: 1\nmax-responses: "1"\n'
  const environment = { MEDJUDGE_PORT: '2', MEDJUDGE_MAX_IMAGES: '2', MEDJUDGE_MAX_RESPONSES: '' }
  const { settings } = await load(['--port', '3'], environment, yaml)
  expect(settings).toMatchObject({ port: 3, max_images: 2, max_responses: 1 })
})

it('reads lists and maps from text', async () => {
  const args = [
    '--image-hosts',
    'a.test, [::1]:81',
    '--image-hosts',
    'b.test',
    '--judges',
    '{baseline: false}',
  ]
  const { settings } = await load(args, {
    MEDJUDGE_REASONING_MARKERS: '[{"open": "(", "close": ")"}]',
  })
  expect(settings).toMatchObject({
    image_hosts: ['a.test', '[::1]:81', 'b.test'],
    judges: { baseline: false },
    reasoning_markers: [{ open: '(', close: ')' }],
  })
})

it("starts a file's paths at the file, and a flag's at the working directory", async () => {
  const { settings, folder, configDir } = await load(
    ['--calculators', 'mine'],
    {},
    'image_roots: scans\njudges: {}',
  )
  expect(settings.image_roots).toEqual([join(folder, 'scans')])
  expect(settings.calculators).toEqual([join(process.cwd(), 'mine')])
  expect(configDir).toBe(folder)
})

it('ignores the port variable that Kubernetes injects', async () => {
  expect((await load([], { MEDJUDGE_PORT: 'tcp://medjudge.test:80' })).settings.port).toBe(8080)
})

it.each([
  [['--port', 'http'], {}, undefined, '--port: port: expected number'],
  [[], { MEDJUDGE_DEVICE: 'gpu' }, undefined, 'MEDJUDGE_DEVICE: device:'],
  [[], { MEDJUDGE_API_KEY: '' }, undefined, 'MEDJUDGE_API_KEY: api_key[0]:'],
  [[], {}, 'api_key:', 'config.yaml: api_key[0]:'],
  [[], {}, 'prot: 1', 'config.yaml: prot: unknown field'],
  [[], {}, 'version: 2', 'reads version 1, not 2'],
  [[], {}, 'port: 1\nport: 2', 'config.yaml: line 2:'],
  [[], {}, '- port', 'expected a map'],
])('names where a bad value came from: %j %j %j', async (args, environment, yaml, message) => {
  await expect(load(args, environment, yaml)).rejects.toThrow(message)
})
