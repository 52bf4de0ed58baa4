#!/bin/bash
# Runs a training command with a medjudge server beside it. See docs/slurm.md.
#SBATCH --nodes=1
#SBATCH --cpus-per-task=32
set -euo pipefail

log=medjudge-$SLURM_JOB_ID.log
MEDJUDGE_API_KEY=$(node -p 'crypto.randomBytes(16).toString("hex")')
export MEDJUDGE_API_KEY

# Port 0 takes a free port, so jobs can share a node. The GPUs are left to the trainer.
: >"$log"
medjudge serve --host "${JUDGE_HOST:-$(hostname)}" --port 0 \
  --device cpu --workers "${JUDGE_WORKERS:-8}" --threads 1 2>>"$log" &
server=$!
trap 'kill "$server" 2>/dev/null || true; wait' EXIT

until grep -q '"msg":"ready"' "$log"; do
  kill -0 "$server" 2>/dev/null || { cat "$log" >&2; exit 1; }
  sleep 1
done
MEDJUDGE_URL=$(sed -n '/"msg":"ready"/s/.*"url":"\([^"]*\)".*/\1/p' "$log")
# For OpenRLHF and slime, which can send a key only in the URL.
export MEDJUDGE_URL JUDGE_URL_WITH_KEY=${MEDJUDGE_URL/:\/\//://trainer:$MEDJUDGE_API_KEY@}

"$@"
