# docker build -t medjudge:0.1.0 .                      the CPU image
# docker build -t medjudge:0.1.0-cuda --target cuda .   the CUDA image, for linux/amd64
ARG NODE_IMAGE=docker.io/library/node:24-bookworm-slim
ARG CUDA_IMAGE=docker.io/nvidia/cuda:13.0.2-cudnn-runtime-ubuntu24.04

FROM ${NODE_IMAGE} AS node

# The kernel gives process 1 no default signal handling, so Node would miss a SIGTERM during
# start-up, and the commands other than `serve` would ignore Ctrl-C.
FROM node AS init
RUN apt-get update \
    && apt-get install --yes --no-install-recommends "tini=0.19.*" \
    && rm -rf /var/lib/apt/lists/*

FROM node AS modules
WORKDIR /app
COPY package.json package-lock.json .npmrc ./
RUN npm ci --ignore-scripts --no-audit --no-fund

# The image holds exactly the files of the npm package, the model among them.
FROM modules AS package
COPY . .
RUN npm pack --pack-destination /tmp \
    && mkdir /package \
    && tar --extract --file /tmp/medjudge-*.tgz --directory /package --strip-components 1 \
    && chmod -R a+rX /package

# onnxruntime ships its binaries for every platform, and a browser build that Node never loads.
FROM modules AS cpu-modules
RUN npm prune --omit=dev --ignore-scripts --no-audit --no-fund \
    && rm -rf node_modules/onnxruntime-web \
    && find node_modules/onnxruntime-node/bin -mindepth 3 -maxdepth 3 \
        ! -path "*/linux/$(node --print process.arch)" -exec rm -rf {} +

FROM cpu-modules AS cuda-modules
RUN ONNXRUNTIME_NODE_INSTALL=cuda12 node node_modules/onnxruntime-node/script/install.js

FROM ${CUDA_IMAGE} AS cuda
COPY --from=node /usr/local/bin/node /usr/local/bin/node
COPY --from=init /usr/bin/tini-static /usr/local/bin/tini
COPY --from=cuda-modules /app/node_modules /app/node_modules
# Fail here, and not on a GPU node, if the provider needs another CUDA than the base holds.
# The driver's libcuda is mounted at run time.
RUN ldd /app/node_modules/onnxruntime-node/bin/*/linux/x64/libonnxruntime_providers_cuda.so > /tmp/ldd \
    && awk '/not found/ && !/libcuda\.so|libonnxruntime/ { print; missing = 1 } END { exit missing }' /tmp/ldd \
    && rm /tmp/ldd
COPY --from=package /package /app
WORKDIR /app
# The driver keeps the kernels that it compiles under HOME, which is read-only.
ENV NODE_ENV=production MEDJUDGE_HOST=0.0.0.0 MEDJUDGE_DEVICE=cuda CUDA_CACHE_PATH=/tmp/cuda
USER 10001:10001
EXPOSE 8080
HEALTHCHECK --start-period=300s CMD ["node", "/app/dist/cli/healthcheck.js"]
ENTRYPOINT ["tini", "--", "node", "/app/dist/cli/main.js"]
CMD ["serve"]

# Last, so that it is the default.
FROM node AS cpu
COPY --from=init /usr/bin/tini-static /usr/local/bin/tini
COPY --from=cpu-modules /app/node_modules /app/node_modules
COPY --from=package /package /app
WORKDIR /app
ENV NODE_ENV=production MEDJUDGE_HOST=0.0.0.0 MEDJUDGE_DEVICE=cpu
USER 10001:10001
EXPOSE 8080
HEALTHCHECK --start-period=300s CMD ["node", "/app/dist/cli/healthcheck.js"]
ENTRYPOINT ["tini", "--", "node", "/app/dist/cli/main.js"]
CMD ["serve"]
