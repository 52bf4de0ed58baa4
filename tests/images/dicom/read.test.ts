import { describe, expect, test } from 'vitest'
import { readDicom } from '../../../src/images/dicom/read.js'
import { openImage } from '../../../src/images/open.js'
import { bare, dicom } from './write.js'

const shown = async (file: Buffer) => [...(await readDicom(file, 1e6)).pixels]
const open = (file: Buffer, maxPixels = 1e6) => openImage(file, maxPixels)
const ENCODINGS = ['explicit', 'implicit', 'big', 'deflated'] as const
const window = (WindowCenter, WindowWidth) => ({ WindowCenter, WindowWidth })
const table = (first: number, bits: number, LUTData: number[]) => [
  { LUTDescriptor: [LUTData.length, first, bits], LUTData },
]
const signed = { PixelRepresentation: 1 }
const rgb = { Photometric: 'RGB', SamplesPerPixel: 3, BitsAllocated: 8, Columns: 2 }
const palette = (vr: string, bits: number, tables: (number[] | Buffer)[]) => ({
  Photometric: 'PALETTE COLOR',
  BitsAllocated: 8,
  ...Object.fromEntries(
    tables.flatMap((entries, at) => [
      [`0028110${at + 1} US`, [4, 10, bits]],
      [`002812${vr}${at + 1} OW`, entries],
    ]),
  ),
})

describe.each(ENCODINGS)('%s encoding', (encoding) => {
  // biome-ignore format: a table
  test.each([
    ['no window: darkest to brightest', [1000, 1200, 2000], {}, [0, 51, 255]],
    ['8 bits with no window stay as they are', [10, 20, 30], { BitsAllocated: 8 }, [10, 20, 30]],
    ['signed pixels', [-1000, -600, 1000], signed, [0, 51, 255]],
    ['12 signed bits, with noise above', [0x5c18, 0xada8, 0xf3e8], { ...signed, BitsStored: 12 }, [0, 51, 255]],
    ['12 bits held high', [0x000f, 0x0330, 0x0ff5], { BitsStored: 12, HighBit: 15, ...window(128, 256) }, [0, 51, 255]],
    ['a CT window, after the rescale', [0, 432, 472, 3000], { RescaleSlope: 2, RescaleIntercept: -1024, ...window(40, 400) }, [0, 0, 51, 255]],
    ['the first of several windows', [0, 51, 999], window([128, 900], [256, 10]), [0, 51, 255]],
    ['a decimal comma', [0, 102, 999], { RescaleSlope: '0,5', ...window(128, 256) }, [0, 51, 255]],
    ['LINEAR', [0, 1, 2, 3], window(2, 4), [0, 85, 170, 255]],
    ['LINEAR_EXACT', [0, 1, 3, 4], { ...window(2, 4), VOILUTFunction: 'LINEAR_EXACT' }, [0, 64, 191, 255]],
    ['SIGMOID', [0, 75, 150], { ...window(100, 100), VOILUTFunction: 'SIGMOID' }, [5, 69, 225]],
    ['a window of width 1', [4, 5, 6], window(5, 1), [0, 255, 255]],
    ['a window of width 0 is ignored', [0, 1, 5], window(0, 0), [0, 51, 255]],
    ['a window that shows nothing is ignored', [0, 1, 5], window(2000, 10), [0, 51, 255]],
    ['a VOI table, before a window', [0, 6, 9], { VOILUTSequence: table(5, 12, [0, 819, 4095]), ...window(2, 4) }, [0, 51, 255]],
    ['a VOI table from below 0', [0, 9, 20], { RescaleIntercept: -10, VOILUTSequence: [{ '00283002 SS': [3, -2, 8], LUTData: [0, 51, 255] }] }, [0, 51, 255]],
    ['a modality table', [0, 1, 2], { ModalityLUTSequence: table(0, 16, [5000, 1000, 0]) }, [255, 51, 0]],
    ['a negative slope', [0, 4, 5], { RescaleSlope: -1 }, [255, 51, 0]],
    ['MONOCHROME1', [0, 4, 5], { Photometric: 'MONOCHROME1' }, [255, 51, 0]],
    ['MONOCHROME1 is inverted once', [0, 4, 5], { Photometric: 'MONOCHROME1', PresentationLUTShape: 'INVERSE' }, [255, 51, 0]],
    ['padding is left out of the range', [-2000, 0, 1, 5], { ...signed, PixelPaddingValue: -2000 }, [0, 0, 51, 255]],
    ['RGB', [1, 2, 3, 4, 5, 6], rgb, [1, 2, 3, 4, 5, 6]],
    ['RGB by plane', [1, 4, 2, 5, 3, 6], { ...rgb, PlanarConfiguration: 1 }, [1, 2, 3, 4, 5, 6]],
    ['16-bit RGB', [0, 257, 514, 0, 0, 65535], { ...rgb, BitsAllocated: 16 }, [0, 1, 2, 0, 0, 255]],
    ['YBR_FULL', [76, 85, 255, 29, 255, 107], { ...rgb, Photometric: 'YBR_FULL' }, [254, 0, 0, 0, 0, 254]],
    ['YBR_FULL_422', [76, 96, 85, 255], { ...rgb, Photometric: 'YBR_FULL_422' }, [254, 0, 0, 255, 20, 20]],
    ['a palette', [0, 11, 99], palette('0', 16, [[0, 65535, 0, 0], [0, 0, 0, 200], [2570, 0, 0, 0]]), [0, 0, 10, 255, 0, 0, 0, 1, 0]],
    ['an 8-bit palette', [11, 12], palette('0', 8, [1, 2, 3].map((n) => Buffer.from([0, n, 10 * n, 0]))), [1, 2, 3, 10, 20, 30]],
    ['a segmented palette', [11], palette('2', 16, [0, 30840, 65535].map((end) => [0, 1, 0, 1, 3, end])), [0, 40, 85]],
  ])('%s', async (_, pixels, attributes, expected) => {
    expect(await shown(dicom(pixels, attributes, encoding))).toEqual(expected)
  })

  test("a frame takes its own functional group's window, and the shared rescale", async () => {
    const groups = {
      NumberOfFrames: 3,
      Columns: 2,
      SharedFunctionalGroupsSequence: [
        { PixelValueTransformationSequence: [{ RescaleIntercept: -100 }] },
      ],
      PerFrameFunctionalGroupsSequence: [9, 128, 9].map((center) => ({
        FrameVOILUTSequence: [window(center, 256)],
      })),
    }
    expect(await shown(dicom([0, 0, 110, 120, 0, 0], groups, encoding))).toEqual([10, 20])
  })
})

test('floats and single bits are read', async () => {
  const floats = Buffer.from(Float32Array.of(-0.5, -0.25, Number.NaN, 0.75).buffer)
  const map = { Columns: 4, BitsAllocated: 32, PixelData: undefined, '7fe00008 OF': floats }
  expect(await shown(dicom([], map))).toEqual([0, 51, 0, 255])
  const mask = { Columns: 3, BitsAllocated: 1, NumberOfFrames: 2 }
  expect(await shown(dicom([0b101_000], mask))).toEqual([255, 0, 255])
})

test.each([
  [{}, 3],
  [{ RepresentativeFrameNumber: 2 }, 2],
  [{ RepresentativeFrameNumber: 6 }, 3],
])('of five frames with %j, frame %i is read', async (marked, frame) => {
  const file = dicom([1, 2, 3, 4, 5], {
    BitsAllocated: 8,
    Columns: 1,
    NumberOfFrames: 5,
    ...marked,
  })
  expect(await shown(file)).toEqual([frame])
  expect((await open(file)).warnings).toEqual([
    { code: 'frames_ignored', message: `holds 5 frames, and only frame ${frame} was read` },
  ])
})

const ramp = dicom([0, 1, 5])
test.each([
  ['no preamble', ramp.subarray(128)],
  ['no preamble and no DICM', ramp.subarray(132)],
  ['no header, implicit', bare([0, 1, 5], {}, 'implicit')],
  ['no header, big-endian', bare([0, 1, 5], {}, 'big')],
  ['a TIFF preamble', Buffer.concat([Buffer.from('II*\0'), ramp.subarray(4)])],
  ['the wrong syntax', Buffer.concat([ramp.subarray(0, 160), bare([0, 1, 5], {}, 'implicit')])],
  ['rubbish at its end', Buffer.concat([ramp, Buffer.from('not an attribute')])],
])('a file with %s is read', async (_, file) => {
  const pixels = await (await open(file)).render(3, 1)
  expect([...pixels]).toEqual([0, 51, 255].flatMap((level) => [level, level, level]))
})

test('oblong pixels keep their shape', async () => {
  expect(await open(dicom([0, 1], { PixelSpacing: [3, 1] }))).toMatchObject({ width: 2, height: 3 })
  expect(await open(dicom([0, 1], { PixelSpacing: [1, 3] }))).toMatchObject({ width: 6, height: 1 })
})

const emptyAttributes = Buffer.alloc(8 * 550_000, Buffer.from('0800160000000000', 'hex'))
// biome-ignore format: a table
test.each([
  ['a report', dicom([], { PixelData: undefined }), 'no pixels'],
  ['cut pixels', ramp.subarray(0, -2), 'cut short'],
  ['missing frames', dicom([0, 1], { NumberOfFrames: 2 }), 'cut short'],
  ['CMYK', dicom([0], { Photometric: 'CMYK' }), 'colour space'],
  ['a short palette', dicom([0], palette('0', 16, [[1], [1], [1]])), 'lookup table'],
  ['huge dimensions', dicom([0], { Rows: 65535, Columns: 65535 }), 'max_image_pixels'],
  ['endless deflate', dicom([0], { '00091001 OB': Buffer.alloc(21e6) }, 'deflated'), 'inflates'],
  ['endless attributes', emptyAttributes, 'too many'],
])('%s is refused', async (_, file, cause) => {
  await expect(open(file)).rejects.toThrow(cause)
})
