// Lints the Dockerfile, builds its CPU image and runs it, without a container engine. It needs
// Linux, root, hadolint, buildah and iproute2. Its arguments go to `buildah build`.
import { spawnSync } from 'node:child_process'
import { join } from 'node:path'
import { check, ROOT, run } from './programs.js'

const TAG = 'localhost/medjudge-check'

run('hadolint', ['Dockerfile'])
check(true, `${run('hadolint', ['--version'])} finds nothing`)
run('buildah', ['build', '--tag', TAG, ...process.argv.slice(2), '.'])
const { config } = JSON.parse(run('buildah', ['inspect', '--type', 'image', TAG])).OCIv1
const container = run('buildah', ['from', '--pull-never', TAG])
try {
  const root = run('buildah', ['mount', container])
  const megabytes = run('du', ['-sm', join(root, 'app')]).split('\t')[0]
  check(true, `${run('buildah', ['--version'])} builds it; /app holds ${megabytes} MiB`)
  const inside = [process.execPath, ...process.execArgv, join(ROOT, 'scripts/deploy/image-run.ts')]
  const args = ['--net', ...inside, root, JSON.stringify(config)]
  process.exitCode = spawnSync('unshare', args, { stdio: 'inherit' }).status ?? 1
} finally {
  run('buildah', ['rm', container])
}
