// What must agree between files. `npm run check:cluster` asks a real API server about the rest.
import { readFileSync } from 'node:fs'
import { fileURLToPath } from 'node:url'
import { expect, it } from 'vitest'
import { parse } from 'yaml'
import { loadSettings } from '../../src/cli/settings.js'
import { PACKAGE_VERSION } from '../../src/core/package.js'
import { ROUTES } from '../../src/http/routes.js'

const pathOf = (path: string) => fileURLToPath(new URL(`../../${path}`, import.meta.url))
const read = (path: string) => readFileSync(pathOf(path), 'utf8')
const pod = parse(read('k8s/base/deployment.yaml')).spec.template.spec
const [container] = pod.containers

it("gives a pod time for the delay and the deadline, whatever the Service's variables", async () => {
  const injected = { MEDJUDGE_PORT: 'tcp://10.96.0.7:8080', MEDJUDGE_SERVICE_HOST: '10.96.0.7' }
  const { settings } = await loadSettings({ config: pathOf('k8s/base/config.yaml') }, injected)
  const { shutdown_delay_seconds: delay, deadline_seconds: deadline, port } = settings
  expect([delay, port]).toEqual([10, container.ports[0].containerPort])
  // Five seconds to write replies, and three to send traces.
  expect(pod.terminationGracePeriodSeconds).toBeGreaterThan(delay + deadline + 8)
})

it('probes routes that exist and need no key', () => {
  const open = ROUTES.filter((route) => route.public).map(({ path }) => path)
  for (const probe of ['startupProbe', 'readinessProbe', 'livenessProbe']) {
    expect(open).toContain(container[probe].httpGet.path)
  }
})

it("runs this version's images, as their own user", () => {
  const [{ newTag }] = parse(read('k8s/components/gpu/kustomization.yaml')).images
  expect([container.image, newTag]).toEqual([
    `medjudge:${PACKAGE_VERSION}`,
    `${PACKAGE_VERSION}-cuda`,
  ])
  const user = `USER ${pod.securityContext.runAsUser}:${pod.securityContext.runAsGroup}`
  expect(read('Dockerfile').match(/^USER .*/gm)).toEqual([user, user])
})

it('sends every file of the package to the image build', () => {
  const sent = read('.dockerignore').split('\n')
  const files: string[] = JSON.parse(read('package.json')).files
  const tops = files.filter((file) => file[0] !== '!').map((file) => file.split('/')[0])
  expect(tops.filter((top) => top !== 'dist' && !sent.includes(`!${top}`))).toEqual([])
})
