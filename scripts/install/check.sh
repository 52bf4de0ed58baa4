#!/usr/bin/env bash
# Installs medjudge as a user would, into an empty folder outside the checkout, and scores images.
#   tarball   from `npm pack`, of the working tree; needs `npm ci` first
#   git       from this repository's git URL, so of its last commit
#   --python  also installs the Python client that way, and scores through it
set -euo pipefail
way=${1:-} python=${2:-}
if [[ ! $way =~ ^(tarball|git)$ || ! $python =~ ^(--python)?$ ]]; then
  echo "usage: $0 tarball|git [--python]" >&2
  exit 2
fi
checkout=$(cd "$(dirname "$0")/../.." && pwd)
folder=$(mktemp -d)
server=
trap '[[ -z $server ]] || kill "$server" 2>/dev/null || true; rm -rf "$folder"' EXIT
export ONNXRUNTIME_NODE_INSTALL=skip
images=("$checkout"/tests/fixtures/images/{fine-lines-pillow.png,orientation-6.heic,grey-jpeg-{2000,ls,lossless}.dcm})

package="git+file://$checkout"
if [[ $way == tarball ]]; then
  (cd "$checkout" && npm pack --loglevel error --pack-destination "$folder" >&2)
  package=$(echo "$folder"/medjudge-*.tgz)
fi
mkdir "$folder/app" && cd "$folder/app"
npm install --prefix . --loglevel error --prefer-offline --no-audit --no-fund "$package"

copies=$(npm ls onnxruntime-node --all --parseable | wc -l)
if ((copies != 1)); then
  echo "$copies copies of onnxruntime-node were installed; two crash a worker that loads both" >&2
  exit 1
fi

port=$(node -e 'const s = net.createServer().listen(0, "127.0.0.1", () => {
  process.stdout.write(String(s.address().port)); s.close() })')
node_modules/.bin/medjudge serve --port "$port" --workers 1 --log-level warn &
server=$!
cp "$checkout/scripts/install/score.mjs" .
node score.mjs "http://127.0.0.1:$port" "$server" "${images[@]}"

if [[ $python ]]; then
  python3 -m venv venv
  pip=(venv/bin/pip install --quiet --disable-pip-version-check)
  client="git+file://$checkout#subdirectory=clients/python"
  if [[ $way == tarball ]]; then
    "${pip[@]}" build
    venv/bin/python -m build --sdist --outdir "$folder/python" "$checkout/clients/python" >/dev/null
    client=$(echo "$folder"/python/medjudge-*.tar.gz)
  fi
  "${pip[@]}" "$client"
  venv/bin/python "$checkout/scripts/install/score.py" "http://127.0.0.1:$port" "${images[@]}"
fi

kill "$server" && wait "$server"
server=
echo "installed from $way in $SECONDS s"
