// What a broken caller sends, for the fault tests and the soak.
import { once } from 'node:events'
import { connect, type Socket } from 'node:net'
import sharp from 'sharp'
import { dicom } from '../images/dicom/write.js'

export interface Refusal {
  status: number
  code: string | undefined
  message: string | undefined
}

export const POST = 'POST /score HTTP/1.1\r\nHost: localhost\r\n'

export function connectTo(url: string): Socket {
  const { hostname, port } = new URL(url)
  return connect(Number(port), hostname).on('error', () => {})
}

/** Resolves only when the server has hung up, with what it said before that. */
async function refusalOf(url: string, send: (socket: Socket) => unknown): Promise<Refusal> {
  const socket = connectTo(url)
  let reply = ''
  socket.on('data', (chunk) => (reply += chunk))
  send(socket)
  await new Promise((closed) => socket.once('close', closed))
  const { code, message } = JSON.parse(/\{.*\}/s.exec(reply)?.[0] ?? '{}').error ?? {}
  return { status: Number(reply.split(' ')[1]), code, message }
}

export const sendAndStall = (url: string, text: string) =>
  refusalOf(url, (socket) => socket.write(text))

export const sendEndlessly = (url: string, bytes: number, pauseMs = 0) =>
  refusalOf(url, async (socket) => {
    const chunk = Buffer.from(`${bytes.toString(16)}\r\n${' '.repeat(bytes)}\r\n`)
    socket.write(`${POST}Transfer-Encoding: chunked\r\n\r\n`)
    while (socket.writable) {
      await new Promise((sent) => socket.write(chunk, () => setTimeout(sent, pauseMs)))
    }
  })

export const withLength = (length: number, body = '') =>
  `${POST}Content-Length: ${length}\r\n\r\n${body}`

export async function isAnsweredOn(socket: Socket): Promise<boolean> {
  if (!socket.writable) return false
  socket.write('GET /health/live HTTP/1.1\r\nHost: localhost\r\n\r\n')
  const [reply] = await Promise.race([once(socket, 'data'), once(socket, 'close')])
  return String(reply).startsWith('HTTP/1.1 200')
}

export const DEEP_JSON = `{"responses":${'['.repeat(500_000)}`

/** A different image for each seed, which compresses no better than a scan. */
export function noise(seed: number, width: number, height = width) {
  const pixels = Buffer.alloc(width * height)
  let state = seed + 1
  for (let at = 0; at < pixels.length; at++) {
    state = (Math.imul(state, 1_664_525) + 1_013_904_223) >>> 0
    pixels[at] = state >>> 24
  }
  return sharp(pixels, { raw: { width, height, channels: 1 } })
}

/** Files of under 1 kB whose headers claim gigabytes of pixels. */
export async function hugeClaims(): Promise<Buffer[]> {
  const jpeg = await noise(1, 8).jpeg().toBuffer()
  const frame = jpeg.indexOf(Buffer.from([0xff, 0xc0]))
  for (const side of [frame + 5, frame + 7]) jpeg.writeUInt16BE(60_000, side)
  const png = await noise(1, 8).png().toBuffer()
  for (const side of [16, 20]) png.writeUInt32BE(60_000, side)
  png.writeUInt32BE(crc32(png.subarray(12, 29)), 29)
  return [jpeg, png, dicom([1, 2], { Rows: 65_535, Columns: 65_535 })]
}

export async function cutImages(): Promise<Buffer[]> {
  const whole = [
    await noise(2, 64).jpeg().toBuffer(),
    await noise(2, 64).png().toBuffer(),
    dicom(Array(2000).fill(7)),
  ]
  return whole.map((bytes) => bytes.subarray(0, bytes.length >> 1))
}

/** What a policy writes when it has collapsed. */
export function degenerateResponses(length: number): string[] {
  const half = '{'.repeat(length / 2)
  const repeated = ['1234567890', 'Answer:', '\\boxed{'].map((unit) => ''.padEnd(length, unit))
  return [...repeated, half + half.replaceAll('{', '}'), '1e999']
}

/** zlib has it only from Node 20.15. */
function crc32(bytes: Buffer): number {
  let crc = ~0
  for (const byte of bytes) {
    crc ^= byte
    for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0)
  }
  return ~crc >>> 0
}
