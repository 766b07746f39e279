#!/usr/bin/env bash
# Runs the devices' suite on @tensorflow/tfjs-node-gpu without a GPU or its download from Google: the package's binding
# is built against conda-forge's libtensorflow for the CPU. It needs Linux x64, micromamba, g++ and Node's headers.
#
#   main/scripts/test-tensorflow.sh [FOLDER]
set -euo pipefail
cd "$(dirname "$0")/../.."

folder="$(realpath -m "${1:-${XDG_CACHE_HOME:-$HOME/.cache}/jianjin-tensorflow}")"
prefix="$folder/conda"
package="$folder/node_modules/@tensorflow/tfjs-node-gpu"
binding="$package/lib/napi-v8/tfjs_binding.node"
version="$(node -p "require('@tensorflow/tfjs-core/package.json').version")"
node_headers="$(node -p "path.join(process.execPath, '../../include/node')")"

if [ ! -e "$binding" ]; then
  mkdir -p "$folder"
  [ -d "$prefix" ] || micromamba create --yes --quiet --prefix "$prefix" --override-channels -c conda-forge 'libtensorflow=2.19.1=cpu*'
  npm install --prefix "$folder" --ignore-scripts --no-audit --no-fund "@tensorflow/tfjs-node-gpu@$version"
  mkdir -p "$(dirname "$binding")"
  g++ -std=c++17 -shared -fPIC -DNAPI_VERSION=8 -I"$node_headers" -I"$prefix/include" \
    "$package"/binding/tfjs_{backend,binding}.cc \
    -L"$prefix/lib" -Wl,-rpath,"$prefix/lib" -ltensorflow -ltensorflow_framework -o "$binding"
fi

# libtensorflow needs a newer C++ library than the system's, which Node would load first.
JIANJIN_TEST_LIBRARIES="$folder" LD_PRELOAD="$prefix/lib/libstdc++.so.6" \
  npx vitest run test/engine/runtime/devices.test.ts --testNamePattern tensorflow
