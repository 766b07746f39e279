appId: org.jianjin.app
artifactName: ${productName}-${version}-${os}-${arch}.${ext}
directories:
  output: release
  buildResources: main/desktop/icons
publish: null

# Both addons are Node-API with prebuilt binaries, which Electron loads as they are.
npmRebuild: false

# A platform's list made only of exclusions would pack the whole project, so each names the build output again.
files:
  - dist/**
  - '!**/*.map'
  # The SQLite driver for Node 20, and SQLite's sources.
  - '!node_modules/better-sqlite3-node20/**'
  - '!node_modules/better-sqlite3/{build,deps,src}/**'
  # Only jieba's word list is used, not its addon.
  - '!node_modules/@node-rs/jieba-*/**'
  # TensorFlow.js's bundles for browsers, and their polyfills.
  - '!node_modules/@tensorflow/*/dist/*.{min,fesm,es2017}.js'
  - '!node_modules/core-js/**'

# The engine runs from plain files: its worker thread, its addons and the libraries beside them need no archive support.
asarUnpack:
  - package.json
  - dist/main/**
  - node_modules/**
extraResources:
  # Where the service looks for them, as in a checkout.
  - from: native-models
    to: app.asar.unpacked/native-models
  - from: LICENSE
    to: LICENSE

# A system whose locale is left out starts in English.
electronLanguages: [en, zh]
electronFuses:
  runAsNode: false
  enableNodeOptionsEnvironmentVariable: false
  enableNodeCliInspectArguments: false
  grantFileProtocolExtraPrivileges: false
  onlyLoadAppFromAsar: true
  enableEmbeddedAsarIntegrityValidation: true
  # Flipping fuses breaks the ad hoc signature, without which Apple silicon runs nothing.
  resetAdHocDarwinSignature: true

win:
  target: { target: nsis, arch: x64 }
  files:
    - dist/**
    - '!node_modules/onnxruntime-node/bin/*/{darwin,linux,win32/arm64}/**'
    - '!node_modules/better-sqlite3/prebuilds/!(win32-x64.node)'
  extraResources:
    # ONNX Runtime needs the Visual C++ runtime, which an offline machine can't fetch.
    # Copy it here first, from Visual Studio's VC/Redist/MSVC/*/x64/Microsoft.VC*.CRT.
    - from: release/vc-runtime
      to: app.asar.unpacked/node_modules/onnxruntime-node/bin/napi-v6/win32/x64
      filter: [msvcp140*.dll, vcruntime140*.dll]
nsis:
  oneClick: false
  allowToChangeInstallationDirectory: true
  installerLanguages: [en_US, zh_CN]

mac:
  # ONNX Runtime has no binary for Intel Macs, and is built for macOS 14.
  target: { target: dmg, arch: arm64 }
  minimumSystemVersion: '14.0'
  category: public.app-category.education
  # An ad hoc signature. The hardened runtime would refuse addons signed that way.
  identity: '-'
  hardenedRuntime: false
  files:
    - dist/**
    - '!node_modules/onnxruntime-node/bin/*/{linux,win32}/**'
    - '!node_modules/better-sqlite3/prebuilds/!(darwin-arm64.node)'

linux:
  target: { target: AppImage, arch: x64 }
  category: Education
  files:
    - dist/**
    - '!node_modules/onnxruntime-node/bin/*/{darwin,win32,linux/arm64}/**'
    - '!node_modules/onnxruntime-node/bin/**/libonnxruntime_providers_*'
    - '!node_modules/better-sqlite3/prebuilds/!(linux-x64.node)'
# The older toolset needs libfuse2 on the user's machine, and always turns Chromium's sandbox off.
toolsets:
  appimage: 1.0.3
