#!/usr/bin/env bash
# `./dev lint`: with files, format and clang-tidy on those; with none, every check on everything.
# Old DOS source that the tests feed to the shim is data, and is named in capitals (*.C, *.H).
set -euo pipefail
cd "$(dirname "$0")/.."

files=("$@")
(($#)) || mapfile -t files < <(git ls-files '*.c' '*.h' '*.cpp')
"$CLANG_FORMAT" --dry-run -Werror "${files[@]}"

# The type check. Its trees also give clang-tidy the flags and the generated headers.
strict() { # COMPILER FOLDER [CMAKE-OPTION...]
    cmake -S . -B "$2" -G Ninja --log-level=NOTICE -DCMAKE_C_COMPILER="$1" -DUNCHAIN_WERROR=ON \
        -DCMAKE_EXPORT_COMPILE_COMMANDS=ON "${@:3}" >/dev/null
    cmake --build "$2" -- --quiet
}
strict "$CLANG" build/lint/clang -DCMAKE_BUILD_TYPE=Debug
if ((!$#)); then
    strict gcc build/lint/gcc
    git grep -lE '^#!/usr/bin/env (ba)?sh' | xargs shellcheck
fi

# A folder that the host does not build says how to read it, in a compile_flags.txt. Only
# Open Watcom can parse its own back ends.
tidy() {
    local folder=$1 database=(-p build/lint/clang)
    # shellcheck disable=SC2207 # the flags have no spaces
    [[ $1 != bench/* && $1 != fuzz/* ]] || database=(-- -std=c11 -D_XOPEN_SOURCE=700 -I. -Iinclude
        -D{SOURCE_DIR,BINARY_DIR,NAME,UNIT,PROGRAM}'="."' $(pkg-config --cflags glib-2.0 libcjson sdl2 libpng stb))
    while [[ $folder == */* ]]; do
        folder=${folder%/*}
        [[ ! -e $folder/compile_flags.txt ]] || database=()
    done
    "$CLANG_TIDY" --quiet "$1" "${database[@]}" 2>&1 | { grep -v ' generated\.$' || true; }
}
export -f tidy
printf '%s\n' "${files[@]}" | awk '/\.c$/ && !/\/dos\/watcom\//' |
    xargs -r -n 1 -P "$(getconf _NPROCESSORS_ONLN)" bash -o pipefail -c 'tidy "$@"' -
