import { z } from 'zod'
import { DEFAULT_MARKERS } from '../answers/unwrap.js'
import { usableCpus } from '../core/cpus.js'
import { LOG_LEVELS } from '../core/logger.js'
import { HOST_PATTERN } from '../images/source-url.js'
import { DEVICES, type InferenceSettings } from '../judges/kind.js'

const MIB = 1024 * 1024
const MAX_TIMER_SECONDS = 2_000_000
/** Each worker holds a copy of the model, so a large host gets threads in place of more workers. */
const MAX_AUTOMATIC_WORKERS = 16
/** A short input's products are too small to share out further. */
const MAX_AUTOMATIC_LONE_THREADS = 4

const count = (fallback: number, help: string) =>
  z.int().positive().default(fallback).describe(help)
const paths = (help: string) => z.array(z.string().min(1)).default([]).describe(help)

export const seconds = z.number().min(0).max(MAX_TIMER_SECONDS)

/** Each description is the flag's help text. */
export const scoringSettings = z.strictObject({
  judges: z
    .record(z.string(), z.union([z.looseObject({}), z.literal(false)]))
    .default({})
    .describe('judges by name, beside the built-in ones; false removes one'),
  default_judge: z
    .string()
    .optional()
    .describe('the judge for cases that select none (default: baseline)'),
  reasoning_markers: z
    .array(z.strictObject({ open: z.string().min(1), close: z.string().min(1) }))
    .default([...DEFAULT_MARKERS])
    .describe('the {open, close} pairs that enclose reasoning'),
  calculators: paths('files or folders of further calculators'),
  image_roots: paths('folders under which requests may name image files'),
  image_hosts: z
    .array(z.string().regex(HOST_PATTERN, 'expected host, host:port or *.domain'))
    .default([])
    .describe('hosts from which requests may name image URLs'),
  device: z.enum(DEVICES).default('auto').describe('where models run'),
  workers: z.int().positive().optional().describe('processes for each model (default: by CPUs)'),
  threads: z.int().positive().optional().describe('threads for each worker (default: by CPUs)'),
  lone_threads: z
    .int()
    .positive()
    .optional()
    .describe('threads for a run while the other workers are idle (default: by CPUs)'),
  worker_stall_seconds: seconds
    .positive()
    .default(30)
    .describe('how long one run of a model may take before its worker is replaced'),
  deadline_seconds: seconds.positive().default(110).describe('the longest that a request may take'),
  max_body_bytes: count(64 * MIB, 'the largest request body, image file or download'),
  max_json_depth: count(32, 'the deepest nesting of JSON'),
  max_json_values: count(1_000_000, 'the most JSON values in a body'),
  max_responses: count(4096, 'the most responses in a request'),
  max_text_chars: count(1_000_000, 'the longest text'),
  max_images: count(16, 'the most images in a case'),
  max_image_pixels: count(100_000_000, 'the most pixels in an image'),
  max_queued_responses: count(65_536, 'the most responses that may wait for one judge'),
  max_queued_bytes: count(1024 * MIB, 'the most text and image bytes that may wait'),
  cache_bytes: z
    .int()
    .min(0)
    .default(128 * MIB)
    .describe('memory for cached scores; 0 turns the cache off'),
  image_cache_bytes: z
    .int()
    .min(0)
    .default(128 * MIB)
    .describe("memory for each model's encoded images; 0 turns the cache off"),
  log_level: z.enum(LOG_LEVELS).default('info').describe('the least severe level to log'),
})

export type ScoringSettings = z.output<typeof scoringSettings>

/** One thread a worker is the fastest use of a core, so workers come first. */
export function planInference(
  {
    device,
    workers,
    threads,
    lone_threads,
    worker_stall_seconds,
    image_cache_bytes,
  }: Pick<
    ScoringSettings,
    'device' | 'workers' | 'threads' | 'lone_threads' | 'worker_stall_seconds' | 'image_cache_bytes'
  >,
  cpus = usableCpus(),
): InferenceSettings {
  const share = (parts: number) => Math.max(1, Math.floor(cpus / parts))
  const planned = workers ?? share(threads ?? Math.ceil(cpus / MAX_AUTOMATIC_WORKERS))
  const automatic = workers === undefined && threads === undefined
  return {
    device,
    workers: planned,
    threads: threads ?? share(planned),
    loneThreads: lone_threads ?? (automatic ? Math.min(cpus, MAX_AUTOMATIC_LONE_THREADS) : 1),
    automatic,
    stallSeconds: worker_stall_seconds,
    imageCacheBytes: image_cache_bytes,
  }
}
