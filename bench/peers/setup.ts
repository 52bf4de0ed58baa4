// Installs the peers and exports the cross-encoder, once, into a folder that later runs reuse.
import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { run } from '../../scripts/deploy/programs.js'

const CROSS_ENCODER = 'cross-encoder/ms-marco-MiniLM-L6-v2'
const LITSERVE = ['--editable', 'training', 'litserve==0.2.19']
/** Its last release does not start with later ones of these. */
const INFINITY = [
  'infinity-emb[server,optimum,torch]==0.0.78',
  ...['optimum==1.24.0', 'transformers<4.49', 'numpy<2', 'pyarrow<21'],
]

export interface Installed {
  python: string
  infinity: string
  crossEncoder: string
}

export function install(folder: string): Installed {
  const python = join(folder, 'litserve/bin/python')
  const crossEncoder = join(folder, 'cross-encoder')
  const finished = join(folder, 'installed')
  if (!existsSync(finished)) {
    console.error(`Installing the peers in ${folder}`)
    run('python3', ['-m', 'venv', join(folder, 'litserve')])
    run(python, ['-m', 'pip', 'install', 'uv'])
    const uv = (...args: string[]) => run(python, ['-m', 'uv', ...args])
    uv('pip', 'install', '--python', python, ...LITSERVE)
    uv('venv', '--clear', '--python', python, join(folder, 'infinity'))
    uv('pip', 'install', '--python', join(folder, 'infinity/bin/python'), ...INFINITY)
    run(python, ['-m', 'medjudge_training.classifier.export', CROSS_ENCODER, '--out', crossEncoder])
    withoutTokenTypes(join(crossEncoder, 'tokenizer_config.json'))
    writeFileSync(finished, '')
  }
  return { python, infinity: join(folder, 'infinity/bin/infinity_emb'), crossEncoder }
}

/** Infinity never gives a model its token types. With none on either side, the logits must agree. */
function withoutTokenTypes(path: string): void {
  const config = JSON.parse(readFileSync(path, 'utf8'))
  const names = ['input_ids', 'attention_mask']
  writeFileSync(path, JSON.stringify({ ...config, model_input_names: names }))
}
