import { symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { describe, expect, it, onTestFinished, vi } from 'vitest'
import { type ImageAccess, ImageSources, isRemote } from '../../src/images/source.js'
import { listedUrl } from '../../src/images/source-url.js'
import { tempFolder } from '../support/files.js'
import { mockServer } from '../support/mock-server.js'

const BYTES = Buffer.from([0xff, 0xd8, 0xff, 0xe0, 0xfb, 0xef, 0xbe, 1])
const BASE64 = BYTES.toString('base64')

async function read(text: string, access: Partial<ImageAccess> = {}): Promise<Buffer> {
  const sources = new ImageSources({ roots: [], hosts: [], maxBytes: 100, ...access })
  const source = sources.locate(text, 'images[0]')
  const image = isRemote(source) ? await source.load(new AbortController().signal) : source
  return Buffer.from(image.bytes)
}

const refusal = (code: string) => ({ code, field: 'images[0]' })

describe('inline images', () => {
  it.each([
    BASE64,
    BYTES.toString('base64url'),
    BASE64.replaceAll('=', ''),
    `${BASE64.slice(0, 4)}\r\n${BASE64.slice(4)}\n`,
    `data:image/jpeg;base64,${BASE64}`,
    `DATA:;BASE64,${BASE64}`,
  ])('reads %j', async (text) => expect(await read(text)).toEqual(BYTES))

  it.each(['', 'not base64!', `b'${BASE64}'`, BASE64 + BASE64, 'data:image/png,abc'])(
    'refuses %j',
    (text) => expect(read(text)).rejects.toMatchObject(refusal('unreadable_image')),
  )
})

describe('files', () => {
  function setUp() {
    const folder = tempFolder({
      'scans/a.jpg': BYTES,
      'scans/b': BYTES,
      'scans/SE1/IM0001': BYTES,
      'scans/1.2.826.1268071029': BYTES,
      'scans-private/c.jpg': BYTES,
    })
    const root = join(folder, 'scans')
    return { folder, root, roots: [join(folder, 'empty'), root] }
  }

  it('reads a path under a listed root, however it is written', async () => {
    const { root, roots } = setUp()
    const file = join(root, 'a.jpg')
    for (const path of [file, 'a.jpg', join(root, 'b'), pathToFileURL(file).href]) {
      expect(await read(path, { roots })).toEqual(BYTES)
    }
  })

  it('tells the bare names of DICOM files from base64', async () => {
    const { roots } = setUp()
    for (const text of ['SE1/IM0001', '1.2.826.1268071029', BYTES.toString('base64url')]) {
      expect(await read(text, { roots })).toEqual(BYTES)
    }
  })

  it('reads nothing outside the roots, and nothing by default', async () => {
    const { folder, root, roots } = setUp()
    const outside = join(folder, 'scans-private/c.jpg')
    symlinkSync(outside, join(root, 'link.jpg'))
    symlinkSync(join(folder, 'scans-private'), join(root, 'linked'))
    for (const path of [
      outside,
      '../scans-private/c.jpg',
      'link.jpg',
      'linked/c.jpg',
      join(folder, 'absent.jpg'),
    ]) {
      await expect(read(path, { roots })).rejects.toMatchObject(refusal('invalid_request'))
    }
    await expect(read(join(root, 'a.jpg'))).rejects.toThrow('image_roots')
  })

  it('says when a file is missing, a folder or too large', async () => {
    const { root, roots } = setUp()
    await expect(read('absent.jpg', { roots })).rejects.toThrow('no such file')
    await expect(read(root, { roots })).rejects.toThrow('not a regular file')
    await expect(read('a.jpg', { roots, maxBytes: 4 })).rejects.toThrow('max_body_bytes')
  })
})

describe('URLs', () => {
  it('follows redirects only to listed hosts', async () => {
    const target = await mockServer((_, reply) => reply.end(BYTES))
    const first = await mockServer((_, reply) =>
      reply.writeHead(302, { location: target.url }).end(),
    )
    await expect(read(target.url)).rejects.toThrow('image_hosts')
    await expect(read(first.url, { hosts: [first.host] })).rejects.toThrow('image_hosts')
    expect(target.paths).toEqual([])
    expect(await read(first.url, { hosts: [first.host, target.host] })).toEqual(BYTES)
  })

  it.each([
    ['/404', 'unreadable_image'],
    ['/503', 'upstream_failed'],
    ['/200', 'limit_exceeded'],
    ['/302', 'unreadable_image'],
  ])('reports %s as %s', async (path, code) => {
    const { host, url } = await mockServer((request, reply) =>
      reply.writeHead(Number(request.url?.slice(1)), { location: path }).end(Buffer.alloc(101)),
    )
    await expect(read(url + path, { hosts: [host] })).rejects.toMatchObject(refusal(code))
  })

  it('gives up on a download that stalls', async () => {
    let arrived: () => void
    const arrival = new Promise<void>((resolve) => {
      arrived = resolve
    })
    const { host, url } = await mockServer((_, reply) => reply.write(BYTES, () => arrived()))
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] })
    onTestFinished(() => void vi.useRealTimers())
    const failure = read(url, { hosts: [host] }).catch((error) => error)
    await arrival
    vi.advanceTimersByTime(30_000)
    expect((await failure).message).toContain('in time')
  })

  it('matches a host by its whole name and its port', () => {
    const allows = (url: string) => () => listedUrl(url, ['PACS.test', '*.cdn.test'], 'images[0]')
    for (const url of ['https://pacs.test/a', 'http://pacs.test:80/', 'https://eu.cdn.test/a']) {
      expect(allows(url)).not.toThrow()
    }
    const others = ['pacs.test:81', 'pacs.test.other.test', 'xcdn.test', 'pacs.test@other.test']
    for (const host of others) expect(allows(`http://${host}/`)).toThrow('image_hosts')
  })
})
