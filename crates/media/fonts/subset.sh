#!/usr/bin/env bash
# Makes the two fonts in this folder, byte for byte, from Debian 12's package of Inter.
# It needs that Debian, for `apt-get download`, and python3-venv.
#   subset.sh [FOLDER]    writes them there instead
set -euo pipefail

out=$(realpath "${1:-$(dirname "$0")}")
work=$(mktemp --directory)
trap 'rm -rf "$work"' EXIT
cd "$work"

apt-get download fonts-inter=4.0~beta7+ds-1
mv fonts-inter_*.deb inter.deb
sha256sum --check <<<"6afd9014550e04b58bccf64b94f92ae1dbfd8018489b92de835408970234c24c  inter.deb"
dpkg-deb --extract inter.deb inter
python3 -m venv tools
tools/bin/pip install --quiet fonttools==4.69.1

characters=(
    0020-007E 00A0-017F                     # Latin
    018F 0259 0218-021B                     # Azerbaijani and Romanian
    01A0-01A1 01AF-01B0 1EA0-1EF9           # Vietnamese
    0384-03CE                               # Greek
    0400-045F 0490-0491                     # Cyrillic
    2013-2014 2018-2019 201C-201D 2022 2026 # dashes, quotes, bullet and ellipsis
    2190-2193 2196-2199                     # arrows
    2212 25B6 25C0 2605 2713                # minus, triangles, star and tick
)

# The renderer reads only kerning and tabular digits, and no hints. The names hold the licence.
for weight in Medium ExtraBold; do
    tools/bin/pyftsubset "inter/usr/share/fonts/opentype/inter/Inter-$weight.otf" \
        --unicodes="${characters[*]}" --layout-features=kern,tnum --no-hinting --desubroutinize \
        --name-IDs='*' --output-file="$out/Inter-$weight.otf"
done
