#!/usr/bin/env bash
# Installs what is missing of the groups named, from packages.txt, saying first what it will run.
set -euo pipefail

have() {
    command -v "$1" >/dev/null
}

# The column of packages.txt, and how to ask after a package and to install some.
root=() prefix='' refresh=()
((EUID == 0)) || root=(sudo)
if [[ -n ${MINGW_PACKAGE_PREFIX-} ]]; then
    column=6 query=(pacman -Q) install=(pacman -S --needed --noconfirm) prefix=$MINGW_PACKAGE_PREFIX-
elif have apt-get; then
    column=2 query=(dpkg_has) refresh=("${root[@]}" apt-get update -qq)
    install=("${root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq
        --no-install-recommends)
elif have dnf; then
    column=3 query=(rpm -q) install=("${root[@]}" dnf install -y)
elif have pacman; then
    column=4 query=(pacman -Q) install=("${root[@]}" pacman -S --needed --noconfirm)
elif have brew; then
    column=5 query=(brew list) install=(brew install)
else
    echo "dev: no package manager that I know; cmake/packages.txt lists what the build needs" >&2
    exit 0
fi

# shellcheck disable=SC2317 # it is called through $query
dpkg_has() {
    [[ $(dpkg-query -W -f '${Status}' "$1") == *'ok installed'* ]]
}

present() { # PROBE PACKAGE
    case $1 in
    cmd:*) have "${1#cmd:}" ;;
    pc:*) pkg-config --exists "${1#pc:}" ;;
    h:*) cc -E -x c - <<<"#include <${1#h:}>" || "${query[@]}" "$2" ;;
    *) "${query[@]}" "$2" ;;
    esac >/dev/null 2>&1
}

missing=()
while read -r -a row; do
    package=${row[column]--}
    [[ $package == - || " $* " != *" ${row[0]} "* ]] || present "${row[1]}" "$prefix$package" ||
        missing+=("$prefix$package")
done <"$(dirname "$0")/packages.txt"

if [[ -n ${missing[*]-} ]]; then
    echo "dev: about to run: ${refresh[*]-}${refresh[0]+; }${install[*]} ${missing[*]}"
    [[ -z ${refresh[0]-} ]] || "${refresh[@]}"
    "${install[@]}" "${missing[@]}"
fi
