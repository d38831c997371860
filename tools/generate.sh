#!/usr/bin/env bash
# Remake the browser's generated files. They are committed, so that users need no Node.
set -euo pipefail
cd "$(dirname "$0")/.."
browser=src/stolik/browser

.venv-dev/bin/python tools/wire_schema.py |
  json2ts --no-unknownAny --no-additionalProperties \
    --bannerComment='// Made from room/web/wire by `npm run generate`. Do not edit.' \
    >$browser/net/wire.d.ts

version=$(node -p 'require("./package.json").devDependencies["@fluent/bundle"]')
echo 'export { FluentBundle, FluentNumber, FluentResource } from "@fluent/bundle";' |
  esbuild --bundle --format=esm --minify --target=safari15.4 \
    --banner:js="// @fluent/bundle $version, by Mozilla, under the Apache License 2.0 (see LICENSE beside this)." \
    >$browser/vendor/fluent.js
