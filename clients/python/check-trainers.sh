#!/bin/sh
# Runs the trainers' own, unmodified reward code against a real server, without a GPU.
# Usage, after `npm ci`: clients/python/check-trainers.sh [FOLDER]
# FOLDER keeps the downloads (several GB) for the next run. Any variable below may be set.
set -eu

: "${OPENRLHF:=0.11.2}" "${VERL:=0.9.1}" "${SWIFT:=4.6.0}"
: "${SLIME_GIT:=https://github.com/THUDM/slime}" "${SLIME:=v0.3.1}"
: "${EASYR1_GIT:=https://github.com/hiyouga/EasyR1}"
: "${EASYR1:=b44b311b669bf1fd1aa2fc36f2251482ba33cb16}"

client=$(cd "$(dirname "$0")" && pwd)
folder=${1:-$client/build/trainers}
mkdir -p "$folder"
cd "$folder"

[ -d venv ] || python3 -m venv venv
python=$PWD/venv/bin/python
# ms-swift imports msgspec without requiring it.
"$python" -m pip install --quiet "verl==$VERL" "ms-swift==$SWIFT" msgspec pytest --editable "$client"
# Its dependencies need a GPU, and its reward client needs none of them.
[ -d "openrlhf-$OPENRLHF" ] ||
  "$python" -m pip install --quiet --no-deps --target "openrlhf-$OPENRLHF" "openrlhf==$OPENRLHF"

check_out() {
  [ -d "$1" ] || git clone --quiet --no-checkout "$2" "$1"
  git -C "$1" checkout --quiet --detach "$3"
}
check_out slime "$SLIME_GIT" "$SLIME"
check_out easyr1 "$EASYR1_GIT" "$EASYR1"

tests=$client/tests/trainers
export PYTEST_DISABLE_PLUGIN_AUTOLOAD=1
PYTHONPATH=$PWD/openrlhf-$OPENRLHF:$PWD/slime "$python" -m pytest -v \
  "$tests/test_openrlhf.py" "$tests/test_slime.py" "$tests/test_verl.py" "$tests/test_swift.py"
PYTHONPATH=$PWD/easyr1 "$python" -m pytest -v "$tests/test_easyr1.py"
echo "Passed: OpenRLHF $OPENRLHF, slime $SLIME, verl $VERL, ms-swift $SWIFT, EasyR1 $EASYR1"
