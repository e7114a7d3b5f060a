#!/bin/sh
# Installs those of the named Debian packages that are missing. Elsewhere it only names them.
set -eu

if ! command -v apt-get >/dev/null; then
    echo "This step needs your system's equivalents of these Debian packages: $*" >&2
    exit 0
fi

# `make -j` may ask for several groups at once, and apt serves one caller at a time.
exec 9<"$0"
flock 9

missing=
for package; do
    # shellcheck disable=SC2016 # The braces are dpkg-query's.
    if ! dpkg-query -W -f '${Status}\n' "$package" 2>/dev/null | grep -q 'ok installed'; then
        missing="$missing $package"
    fi
done
[ -n "$missing" ] || exit 0

echo "Installing missing Debian packages:$missing" >&2
as_root=
[ "$(id -u)" = 0 ] || as_root=sudo
$as_root apt-get update -qq >&2
# shellcheck disable=SC2086 # One word for each package.
$as_root env DEBIAN_FRONTEND=noninteractive apt-get install -qq --no-install-recommends $missing >&2
