// check.sh copies this beside the installed package, so that the import finds that one.
import assert from 'node:assert/strict'
import { readFile } from 'node:fs/promises'
import { setTimeout } from 'node:timers/promises'
import { MedjudgeClient } from 'medjudge/client'

const [url, pid, ...files] = process.argv.slice(2)
const statusOf = (path) =>
  fetch(url + path).then(
    ({ status }) => status,
    () => 0,
  )

const deadline = Date.now() + 300_000
while ((await statusOf('/health/ready')) !== 200) {
  // It throws once the server has ended.
  process.kill(Number(pid), 0)
  assert.ok(Date.now() < deadline, 'the server did not become ready')
  await setTimeout(200)
}

const images = await Promise.all(files.map((file) => readFile(file)))
const { judge, results } = await new MedjudgeClient({ url }).score({
  question: 'Is there a pleural effusion?',
  reference: 'Yes, on the left',
  images,
  responses: ['Yes, a left effusion.', 'No effusion is seen.'],
})
const [right, wrong] = results.map(({ reward }) => reward)
assert.ok(right > wrong, JSON.stringify(results))
const metrics = await (await fetch(`${url}/metrics`)).text()
assert.ok(metrics.includes(`images_encoded_total{judge="baseline"} ${files.length}`))

// These read files that the package must ship.
for (const path of ['/', '/docs', '/openapi.yaml', '/calculators/anion-gap']) {
  assert.equal(await statusOf(path), 200, path)
}
await import('medjudge')
console.log(`Node: ${judge} gave ${right} and ${wrong} with ${files.length} images`)
