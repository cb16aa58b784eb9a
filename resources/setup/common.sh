# Shared by app/run and tests/run: the packages, and how to configure and build.

root=$(realpath "$(dirname "${BASH_SOURCE[0]}")/../..")
build_dir=$root/build

app_packages=(
    g++ cmake ninja-build ccache pkgconf dpkg-dev file
    qt6-base-dev qt6-qpa-plugins qt6-wayland qt6-svg-dev qt6-websockets-dev
    qt6-tools-dev qt6-tools-dev-tools qt6-l10n-tools
    libgl-dev libsimdjson-dev libcli11-dev libboost-dev libssl-dev
    zlib1g-dev libzstd-dev libicu-dev libsdl2-dev
    qt6-translations-l10n fonts-inter fonts-dejavu-core fonts-vlgothic
)
# After Debian 12, Qt's SVG plugins have a package of their own.
grep -qsx 'VERSION_ID="12"' /etc/os-release || app_packages+=(qt6-svg-plugins)
test_packages=(libgif-dev librapidcheck-dev libbenchmark-dev python3 openssl chromium ffmpeg)
fuzz_packages=(clang-19 libclang-rt-19-dev)
mingw_packages=(g++-mingw-w64-x86-64-posix)
lint_packages=(clang-format-19 clang-tidy-19 eslint node-typescript "${mingw_packages[@]}")

forge_packages=(
    gxx clangxx cmake ninja pkg-config qt6-main libgl-devel
    simdjson cli11 libboost-headers openssl zlib zstd icu sdl2 giflib rapidcheck benchmark
)

is_debian() {
    [ -r /etc/os-release ] && grep -qx 'ID=debian' /etc/os-release
}

install_missing() {
    if ! is_debian; then
        # Package names differ elsewhere, so they are listed once and CMake finds what is there.
        if [ ! -f "$build_dir/build.ninja" ]; then
            echo "This is not Debian, so nothing is installed. You need the equivalents of: $*"
        fi
        return
    fi
    local package missing=() as_root=()
    for package in "$@"; do
        if [ "$(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null)" != installed ]; then
            missing+=("$package")
        fi
    done
    [ ${#missing[@]} -gt 0 ] || return 0
    echo "Installing missing packages: ${missing[*]}"
    if [ "$(id -u)" -ne 0 ]; then
        if ! command -v sudo >/dev/null; then
            echo "There is no sudo here. As root, run: apt-get install ${missing[*]}" >&2
            exit 2
        fi
        as_root=(sudo)
    fi
    "${as_root[@]}" apt-get update -qq
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y -qq --no-install-recommends "${missing[@]}"
}

# Runs CMake only when the build folder lacks one of the wanted settings.
configure() {
    local setting settings=("-DSNAKELAB_WERROR=${SNAKELAB_WERROR:-OFF}" "$@")
    for setting in "${settings[@]}"; do
        setting=${setting#-D}
        if [ ! -f "$build_dir/build.ninja" ] ||
            ! grep -qx "${setting%%=*}:[A-Z]*=${setting#*=}" "$build_dir/CMakeCache.txt"; then
            cmake -S "$root" -B "$build_dir" -G Ninja --log-level=WARNING "${settings[@]}"
            return
        fi
    done
}

# The first argument is the folder that holds Qt and the other libraries for MinGW.
configure_for_windows() {
    if [ ! -d "${1:-}/lib/cmake/Qt6" ]; then
        echo "There is no Qt 6 in the folder “${1:-}”: it lacks lib/cmake/Qt6." >&2
        exit 2
    fi
    windows_prefix=$(realpath "$1")
    build_dir=$build_dir/windows
    configure "-DCMAKE_TOOLCHAIN_FILE=$root/resources/cmake/MinGW.cmake" "-DWINDOWS_PREFIX=$windows_prefix" "${@:2}"
}

# Says nothing when there is nothing to do, so that app/run can stand in for the program.
build() {
    cmake --build "$build_dir" --parallel "$(nproc)" "$@" |
        { grep --line-buffered -vE '^ninja: no work to do|Re-checking globbed' || true; }
}
