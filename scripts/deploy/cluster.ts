// Applies the base and every overlay to a real control plane that has no nodes. It needs etcd,
// kube-apiserver, kube-controller-manager and kubectl, and the operators' CRDs as its argument.
import { generateKeyPairSync, randomUUID } from 'node:crypto'
import { readdirSync, writeFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { Command } from 'commander'
import { check, freePort, ROOT, run, SCRATCH, start } from './programs.js'

const [crds = ''] = new Command('check:cluster')
  .argument('<crds>', 'a folder with the CRDs of ScaledObject, ServiceMonitor and PrometheusRule')
  .parse().args

const KUBECONFIG = join(SCRATCH, 'kubeconfig')
const kubectl = (args: string, input?: string) =>
  run('kubectl', ['--kubeconfig', KUBECONFIG, '--cache-dir', SCRATCH, ...args.split(' ')], input)
const flags = (values: Record<string, string | number>) =>
  Object.entries(values).map(([name, value]) => `--${name}=${value}`)

function file(name: string, content: string): string {
  writeFileSync(join(SCRATCH, name), content)
  return join(SCRATCH, name)
}

async function startControlPlane() {
  const [client, peer] = [await freePort(), await freePort()].map((p) => `http://127.0.0.1:${p}`)
  const etcd = start(
    'etcd',
    flags({
      'data-dir': join(SCRATCH, 'etcd'),
      'listen-client-urls': `${client}`,
      'advertise-client-urls': `${client}`,
      'listen-peer-urls': `${peer}`,
    }),
  )
  const { privateKey } = generateKeyPairSync('ec', { namedCurve: 'P-256' })
  const key = file('key.pem', String(privateKey.export({ type: 'sec1', format: 'pem' })))
  const [port, token] = [await freePort(), randomUUID()]
  const server = start(
    'kube-apiserver',
    flags({
      'etcd-servers': `${client}`,
      'bind-address': '127.0.0.1',
      'advertise-address': '127.0.0.1',
      'endpoint-reconciler-type': 'none',
      'secure-port': port,
      'cert-dir': SCRATCH,
      'token-auth-file': file('tokens.csv', `${token},admin,admin,system:masters\n`),
      'authorization-mode': 'RBAC',
      'service-account-issuer': 'https://127.0.0.1',
      'service-account-key-file': key,
      'service-account-signing-key-file': key,
      'service-cluster-ip-range': '10.96.0.0/24',
    }),
  )
  const cluster = { server: `https://127.0.0.1:${port}`, 'certificate-authority': 'apiserver.crt' }
  const config = {
    clusters: [{ name: 'local', cluster }],
    users: [{ name: 'admin', user: { token } }],
    contexts: [{ name: 'local', context: { cluster: 'local', user: 'admin' } }],
    'current-context': 'local',
  }
  file('kubeconfig', JSON.stringify(config))
  await server.until('the API', () => kubectl('get --raw /readyz') === 'ok')
  // Pod Security is enforced on pods alone, so controllers must turn the Deployment into some.
  const controllers = start(
    'kube-controller-manager',
    flags({
      kubeconfig: KUBECONFIG,
      controllers: 'deployment,replicaset,serviceaccount,namespace',
      'secure-port': 0,
      'leader-elect': 'false',
    }),
  )
  async function stop() {
    for (const program of [controllers, server, etcd]) await program.stop()
  }
  return { until: controllers.until, stop }
}

function refusal(action: () => unknown): string {
  try {
    action()
    return ''
  } catch (error) {
    return String(error)
  }
}

const plane = await startControlPlane()
console.log(`Kubernetes ${JSON.parse(kubectl('get --raw /version')).gitVersion}`)
const folder = resolve(process.env.INIT_CWD ?? '.', crds)
run('kubectl', ['--kubeconfig', KUBECONFIG, 'create', '--filename', folder])
kubectl('wait --for condition=established crd --all')

const overlays = readdirSync(join(ROOT, 'k8s/overlays')).map((name) => `k8s/overlays/${name}`)
for (const path of ['k8s/base', ...overlays]) {
  const apply = `apply -k ${path} --validate=strict --warnings-as-errors`
  const created = kubectl(apply).split('\n')
  await plane.until('a pod', () => kubectl('get pods -n medjudge -o name'))
  const image = kubectl('get pods -n medjudge -o jsonpath={.items[0].spec.containers[0].image}')
  const scalers = created.filter((line) => /^(horizontalpodautoscaler|scaledobject)/.test(line))
  const finding = `${created.length} objects, one autoscaler, and a pod of ${image} is admitted`
  check(scalers.length === 1, `${path}: ${finding}`)

  if (path.endsWith('/keda')) {
    const plainPod = refusal(() => kubectl('run plain -n medjudge --image none'))
    check(plainPod.includes('violates PodSecurity'), 'control: an unrestricted pod is refused')
    const misspelt = kubectl(`kustomize ${path}`).replace('minReplicaCount', 'minReplicas')
    const said = refusal(() => kubectl('apply -f - --server-side --dry-run=server', misspelt))
    check(said.includes('minReplicas'), 'control: a misspelt field of the ScaledObject is refused')
  }
  kubectl('delete namespace medjudge')
}
await plane.stop()
