import type { Raster } from './raster.js'
import { checkPixelCount, damaged } from './refusals.js'
import { framesIgnored } from './warnings.js'
import { wasmCodec } from './wasm.js'

/** A C pointer as embind wraps it. The functions that start with `_` take the bare address. */
type Pointer = { $$: { ptr: number } }
type Failure = { code: unknown }
type Plane = { width: number; height: number; stride: number; data: Uint8Array }

interface Libheif {
  heif_error_Ok: unknown
  heif_colorspace_RGB: unknown
  heif_chroma_interleaved_RGB: unknown
  heif_chroma_interleaved_RGBA: unknown
  heif_context_alloc(): Pointer
  heif_context_read_from_memory(context: Pointer, bytes: Uint8Array): Failure
  heif_context_get_number_of_top_level_images(context: Pointer): number
  heif_js_context_get_primary_image_handle(context: Pointer): Pointer | Failure
  heif_image_handle_get_width(handle: Pointer): number
  heif_image_handle_get_height(handle: Pointer): number
  heif_js_decode_image2(
    handle: Pointer,
    space: unknown,
    chroma: unknown,
  ): Promise<{ image: Pointer; channels: Plane[] } | Failure>
  _heif_image_handle_has_alpha_channel(handle: number): number
  _heif_context_set_maximum_image_size_limit(context: number, side: number): void
  _heif_image_get_decoding_warnings(image: number, first: 0, into: 0, count: 0): number
}

/** HEVC codes whole blocks, so a picture is a little larger than it is shown. */
const CODING_MARGIN = 128

const startLibheif = wasmCodec<Libheif>(
  'libheif-js/libheif-wasm/libheif.js',
  'libheif-js/libheif-wasm/libheif.wasm',
)

/** The primary image. HEIF turns it by properties of its own; the EXIF tag only repeats those. */
export async function readHeic(bytes: Uint8Array, maxPixels: number): Promise<Raster> {
  if (isCutShort(bytes)) throw damaged('the HEIC data')
  const heif = await startLibheif()
  const context = heif.heif_context_alloc()
  const { code } = heif.heif_context_read_from_memory(context, bytes)
  if (code !== heif.heif_error_Ok) throw damaged('the HEIC header')
  const handle = heif.heif_js_context_get_primary_image_handle(context)
  if ('code' in handle) throw damaged('the HEIC header')
  const size = {
    width: heif.heif_image_handle_get_width(handle),
    height: heif.heif_image_handle_get_height(handle),
  }
  checkPixelCount(size, maxPixels)
  // For a file whose coded picture is larger than its header says.
  const side = Math.ceil(Math.sqrt(maxPixels)) + CODING_MARGIN
  heif._heif_context_set_maximum_image_size_limit(context.$$.ptr, side)

  const channels = heif._heif_image_handle_has_alpha_channel(handle.$$.ptr) ? 4 : 3
  const chroma = channels > 3 ? heif.heif_chroma_interleaved_RGBA : heif.heif_chroma_interleaved_RGB
  const decoded = await heif.heif_js_decode_image2(handle, heif.heif_colorspace_RGB, chroma)
  // libheif only warns of a tile that it cannot decode, and leaves it blank.
  if ('code' in decoded || heif._heif_image_get_decoding_warnings(decoded.image.$$.ptr, 0, 0, 0)) {
    throw damaged('the HEIC pixels')
  }
  const { width, height, stride, data } = decoded.channels[0] as Plane
  const pixels = new Uint8Array(width * height * channels)
  for (let row = 0; row < height; row++) {
    pixels.set(data.subarray(row * stride, row * stride + width * channels), row * width * channels)
  }
  const count = heif.heif_context_get_number_of_top_level_images(context)
  return { pixels, width, height, channels, warnings: framesIgnored(count, 'the primary one') }
}

/** By the stated size of the box that holds the pixels. Some phones add a trailer of their own. */
function isCutShort(file: Uint8Array): boolean {
  const bytes = Buffer.from(file.buffer, file.byteOffset, file.length)
  for (let at = 0, size = 8; size >= 8 && at + 16 <= bytes.length; at += size) {
    size = bytes.readUInt32BE(at)
    if (size === 1) size = Number(bytes.readBigUInt64BE(at + 8))
    if (bytes.toString('latin1', at + 4, at + 8) === 'mdat') return at + size > bytes.length
  }
  return false
}
