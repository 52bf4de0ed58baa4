#!/usr/bin/env bash
# Tunes SmolVLM, and measures it beside the baseline and an upstream judge. Finished steps are
# skipped and eval resumes, so a second run costs only what has changed.
# Usage: bench/vlm/run.sh RATED_FOLDER OUT, with llama-server on port 8471 (see docs/vlm.md)
set -euo pipefail
rated=$1 out=$2 here=$(dirname "$0")
medjudge() { node --import tsx "$here/../../src/cli/main.ts" "$@"; }
pairs() { node --import tsx "$here/pairs.ts" "$@"; }
settings=(--config "$out/judges.yaml" --device cpu --workers 1 --threads 1 --deadline-seconds 900)

mkdir -p "$out"
cp "$here/judges.yaml" "$out"
pairs "$rated/train.jsonl" 32 100 >"$out/train-pairs.jsonl"
pairs "$rated/test.jsonl" 100 >"$out/test-pairs.jsonl"

if [[ ! -e $out/untuned/config.json ]]; then
  medjudge-train-vlm export HuggingFaceTB/SmolVLM-256M-Instruct --out "$out/untuned" \
    --image-side 256 --threads 1
fi
if [[ ! -e $out/tuned/config.json ]]; then
  medjudge prompts pairs "$out/train-pairs.jsonl" "${settings[@]}" --judge untuned \
    --out "$out/prompts"
  medjudge-train-vlm tune "$out/prompts" --out "$out/tuned" \
    --batch-size 4 --sft-rate 5e-4 --dpo-share 0.125 --threads 1
fi

medjudge eval pairs "$out/test-pairs.jsonl" "${settings[@]}" --concurrency 1 --quiet \
  --judge baseline,untuned,tuned,llama --out "$out/eval"
node --import tsx "$here/cascade.ts" "$out/test-pairs.jsonl" "$out/judges.yaml" "$out/cascade"
