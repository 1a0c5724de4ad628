#!/usr/bin/env bash
# Real fonts set Hebrew, Arabic, Chinese, Japanese, Hindi and Thai, and Poppler reads back what was typed.
set -euo pipefail
packages=(fonts-noto-core fonts-noto-cjk fonts-inter-variable poppler-utils)
if ! dpkg --status "${packages[@]}" &>/dev/null; then
  apt-get update -qq
  apt-get install -qq --no-install-recommends "${packages[@]}" >/dev/null
fi
node .ci/checks/real-fonts.js
