#!/usr/bin/env bash
# `./dev cross`: builds the library and the demo for Windows and for arm64, plays each of the demo's
# keys files under Wine and qemu-user, and compares every frame's hash with this machine's.
# It needs Debian. Whatever it downloads stays in build/cross.
set -euo pipefail
cd "$(dirname "$0")/../.."
root=$PWD out=$PWD/build/cross

# apt with its own state in the current folder, so that the system's packages are left alone.
private_apt() {
    mkdir -p lists/partial cache/archives/partial
    touch status
    apt-get -qq -o Dir::State::Lists="$PWD/lists" -o Dir::State::status="$PWD/status" \
        -o Dir::Cache="$PWD/cache" -o APT::Sandbox::User="$(id -un)" "$@"
}

prepare_arm64() {
    local arm=(-o APT::Architecture=arm64 -o APT::Architectures=arm64) package link
    private_apt "${arm[@]}" update
    private_apt "${arm[@]}" install -y --download-only --no-install-recommends \
        libsdl2-dev libpng-dev libxxhash-dev libgif-dev
    for package in cache/archives/*.deb; do dpkg-deb -x "$package" root; done
    while read -r link; do
        ln -sfn "$PWD/root$(readlink "$link")" "$link"
    done < <(find root -lname '/*')
}

windows_library() { # SOURCE [CMAKE-OPTION...]
    cmake -S "$1" -B "trees/$1" -G Ninja --toolchain "$root/cmake/cross/windows.cmake" \
        -DCMAKE_INSTALL_PREFIX="$PWD/prefix" -DCMAKE_BUILD_TYPE=MinSizeRel "${@:2}"
    cmake --build "trees/$1" --target install
}

# Debian has no MinGW builds of these, but it has their source.
prepare_windows() {
    local sources=(-o Dir::Etc::SourceList="$PWD/sources.list" -o Dir::Etc::SourceParts=-)
    # shellcheck disable=SC2016 # the variables are apt's
    apt-get indextargets --format 'deb-src $(REPO_URI) $(RELEASE) main' 'Label: Debian' |
        sort -u >sources.list
    private_apt "${sources[@]}" update
    private_apt "${sources[@]}" source libsdl2 libpng1.6 xxhash giflib
    windows_library libsdl2-*/ -DSDL_STATIC=OFF -DSDL_TEST=OFF -DSDL_{HIDAPI,VULKAN,OPENGLES}=OFF
    windows_library libpng1.6-*/ -DPNG_STATIC=OFF -DPNG_TESTS=OFF -DPNG_EXECUTABLES=OFF
    windows_library xxhash-*/cmake_unofficial -DXXHASH_BUILD_XXHSUM=OFF -DBUILD_SHARED_LIBS=OFF
    make -C giflib-*/ CC=x86_64-w64-mingw32-gcc AR=x86_64-w64-mingw32-ar libgif.a
    cp giflib-*/libgif.a prefix/lib
    cp giflib-*/gif_lib.h prefix/include
}

run_host() {
    build/bin/unchain-demo
}

run_arm64() {
    qemu-aarch64 -L "$out/arm64/root" "$out/arm64/tree/bin/unchain-demo"
}

run_windows() {
    WINEPREFIX=$out/windows/wine WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml=' \
        WINEPATH="$out/windows/prefix/bin;/usr/x86_64-w64-mingw32/lib" \
        wine "$out/windows/tree/bin/unchain-demo.exe"
}

play() { # SYSTEM KEYS: until a second after the last key
    local last
    last=$(awk '$1 + 0 > last { last = $1 + 0 } END { print last + 0 }' "$2")
    UNCHAIN_HEADLESS=1 UNCHAIN_KEYS=$2 UNCHAIN_FRAMES=$((last + 60)) \
        UNCHAIN_HASHES=build/cross/$1.hashes "run_$1"
}

for system in "$@"; do
    [[ $system == @(windows|arm64) ]] || {
        echo "dev: cross knows windows and arm64, not $system" >&2
        exit 2
    }
    mkdir -p "$out/$system"
    if [[ ! -e $out/$system/ready ]]; then
        echo "dev: fetching the libraries for $system; see build/cross/$system/log"
        (
            cd "$out/$system"
            "prepare_$system" >log 2>&1
            touch ready
        )
    fi
    cmake -S . -B "$out/$system/tree" -G Ninja --log-level=NOTICE -DUNCHAIN_WERROR=ON \
        --toolchain "$root/cmake/cross/$system.cmake" -DUNCHAIN_COMMAND="$root/build/bin/unchain" \
        >/dev/null
    cmake --build "$out/$system/tree"
    frames=0
    for keys in tests/demo/*.keys; do
        play host "$keys"
        play "$system" "$keys"
        cmp "$out/host.hashes" "$out/$system.hashes"
        frames=$((frames + $(wc -l <"$out/host.hashes")))
    done
    echo "dev: $system: all $frames frames have the same hashes as here"
done
