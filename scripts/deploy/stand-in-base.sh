#!/usr/bin/env bash
# Makes localhost/node-stand-in, a base image for machines that reach Debian's packages but no image
# registry. The argument is a folder that holds bin/node and bin/npm. Needs mmdebstrap and buildah.
set -euo pipefail
node_prefix=${1:?usage: stand-in-base.sh NODE_PREFIX}

container=$(buildah from scratch)
trap 'buildah rm "$container" > /dev/null' EXIT
mmdebstrap --quiet --variant=apt bookworm - | tar --extract --directory "$(buildah mount "$container")"
buildah add --quiet "$container" "$node_prefix" /usr/local
buildah config --env PATH=/usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin "$container"
buildah commit --quiet "$container" localhost/node-stand-in
