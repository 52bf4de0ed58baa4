// Each fault resolves to whether the server met it as docs/faults.md says.
import { spawnSync } from 'node:child_process'
import { setTimeout as sleep } from 'node:timers/promises'
import { answers } from '../../scripts/deploy/programs.js'
import {
  connectTo,
  cutImages,
  DEEP_JSON,
  degenerateResponses,
  hugeClaims,
  isAnsweredOn,
  POST,
  sendAndStall,
  sendEndlessly,
  withLength,
} from '../../tests/support/bad-input.js'
import type { Ledger } from './ledger.js'
import { post, type Server } from './server.js'

/** The queue is small, so that a modest burst fills it. */
export const SETTINGS = { workers: 2, threads: 1, max_queued_responses: 64 }

export function faultsFor(server: Server, ledger: Ledger): Record<string, () => Promise<boolean>> {
  const { url } = server
  const burst = (count: number) => Promise.all(Array.from({ length: count }, () => ledger.send()))
  const gets = async (status: number, reply: Promise<{ status: number }>) =>
    (await reply).status === status

  /** A full queue may refuse a bad request before its fault is seen. */
  async function admitted(body: object) {
    for (;;) {
      const reply = await post(url, body)
      if (reply.status !== 503) return reply
      await sleep(1000)
    }
  }

  async function refusesImages(status: number, files: Buffer[]) {
    const replies = files.map((file) =>
      admitted({ reference: 'liver', images: [file.toString('base64')], responses: ['liver'] }),
    )
    return (await Promise.all(replies)).every((reply) => reply.status === status)
  }

  // One at a time: a job whose worker dies twice fails by design.
  let isReplacing = false
  async function replacesWorker(signal: NodeJS.Signals) {
    while (isReplacing) await sleep(100)
    isReplacing = true
    const { pid } = server.processes()[1] as { pid: number }
    const work = burst(8)
    await sleep(20)
    // A stopped worker would outlive an interrupted soak.
    const wake = () => spawnSync('kill', ['-CONT', `${pid}`])
    process.once('exit', wake)
    process.kill(pid, signal)
    await work
    await server.until('a new worker', async () => {
      // A stopped worker is noticed only when it is given work.
      await burst(2)
      const isGone = server.processes().every((each) => each.pid !== pid)
      return isGone && (await server.metric('inference_workers')) === SETTINGS.workers
    })
    process.off('exit', wake)
    isReplacing = false
    return true
  }

  return {
    'killed worker': () => replacesWorker('SIGKILL'),
    'oversized body': () => gets(413, sendAndStall(url, withLength(1e10))),
    'endless body': () => gets(413, sendEndlessly(url, 1 << 20)),
    'deep JSON': () => gets(413, post(url, DEEP_JSON)),
    async 'burst past the queue'() {
      const work = burst(60)
      const probes = ['/health/live', '/health/ready', '/metrics'].map((path) =>
        answers(url + path),
      )
      const [, ...healthy] = await Promise.all([work, ...probes])
      return healthy.every(Boolean)
    },
    'image that claims huge dimensions': async () => refusesImages(413, await hugeClaims()),
    'cut-off image': async () => refusesImages(422, await cutImages()),
    'hung worker': () => replacesWorker('SIGSTOP'),
    'stalled headers': () => gets(408, sendAndStall(url, POST)),
    'stalled body': () => gets(408, sendAndStall(url, withLength(2e7, ' '.repeat(1e7)))),
    async 'caller that leaves'() {
      const responses = Array.from({ length: 16 }, (_, at) => `${at} nodules. `.repeat(200))
      const signal = AbortSignal.timeout(50)
      await post(url, { reference: 'liver', responses }, { signal }).catch(() => {})
      return answers(`${url}/health/live`)
    },
    async 'degenerate responses'() {
      const responses = degenerateResponses(200_000)
      const { body } = await admitted({ judge: 'calculation', reference: '1.2', responses })
      return body.results.every(({ reward }: { reward: number }) => reward === 0)
    },
    async 'connection idle for 5, 6 and 16 s'() {
      const socket = connectTo(url)
      let isAnswered = true
      for (const seconds of [0, 5, 6, 16]) {
        await sleep(seconds * 1000)
        isAnswered &&= await isAnsweredOn(socket)
      }
      socket.destroy()
      return isAnswered
    },
  }
}
