#!/usr/bin/env bash
# The web pages, in Debian's Chromium.
set -euo pipefail
if ! command -v chromium >/dev/null; then
  apt-get update -qq
  DEBIAN_FRONTEND=noninteractive apt-get install -y -qq chromium >/dev/null
fi
npx vitest run --config test/browser/vitest.config.ts
