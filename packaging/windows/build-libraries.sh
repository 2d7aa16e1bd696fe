#!/usr/bin/env bash
# build-libraries.sh FOLDER: cross-builds the libraries that Hopstep needs, static and without the
# features it has no use for, into FOLDER/prefix. Those that are there already are left alone.
set -euo pipefail

HERE=$(cd "$(dirname "$0")" && pwd)
mkdir -p "$1" && cd "$1"
PREFIX=$PWD/prefix
export HOPSTEP_WINDOWS_LIBRARIES=$PREFIX

# library PACKAGE MODULE FLAGS [CMAKE-OPTION...]: builds a source package, and describes it to
# pkg-config as MODULE. The projects' own descriptions are missing from static builds, or would
# rename main. FLAGS are for the linker.
library() {
    local package=$1 module=$2 flags=$3 folder=objects/$1
    [[ -f $folder/done ]] && return
    echo "building $package for Windows" >&2
    mkdir -p "$folder" "$PREFIX"/{lib/pkgconfig,licenses}
    if ! {
        cmake -S "sources/$package" -B "$folder" -DCMAKE_TOOLCHAIN_FILE="$HERE/toolchain.cmake" \
            -DCMAKE_BUILD_TYPE=Release -DCMAKE_C_FLAGS_RELEASE='-O2 -DNDEBUG' \
            -DCMAKE_INSTALL_PREFIX="$PREFIX" -DBUILD_SHARED_LIBS=OFF "${@:4}" &&
            cmake --build "$folder" && cmake --install "$folder"
    } >"$folder/log" 2>&1; then
        tail -n 40 "$folder/log" >&2
        exit 1
    fi
    cat >"$PREFIX/lib/pkgconfig/$module.pc" <<EOF
prefix=\${pcfiledir}/../..
Name: $module
Description: $package for Windows
Version: $(sed -E '1!d; s/^[^(]*\(([0-9.]+).*/\1/' "sources/$package/debian/changelog")
Cflags: -I\${prefix}/include -I\${prefix}/include/SDL2 -I\${prefix}/include/cjson
Libs: -L\${prefix}/lib $flags
EOF
    touch "$folder/done"
}

"$HERE/fetch-sources.sh" sources cjson cmocka freetype libsdl2 libsdl2-image libsdl2-ttf

SDL='-lSDL2 -luser32 -lgdi32 -lwinmm -limm32 -lole32 -loleaut32 -lversion -luuid -lsetupapi'

library cjson libcjson -lcjson -DENABLE_CJSON_TEST=OFF -DENABLE_CUSTOM_COMPILER_FLAGS=OFF
library cmocka cmocka -lcmocka-static -DWITH_STATIC_LIB=ON -DWITH_EXAMPLES=OFF
library libsdl2 sdl2 "$SDL" -DSDL_{SHARED,TEST}=OFF -DSDL2_DISABLE_SDL2MAIN=ON \
    -DSDL_{AUDIO,JOYSTICK,HAPTIC,HIDAPI,SENSOR,POWER,OPENGL,OPENGLES,VULKAN}=OFF
library freetype freetype2 -lfreetype -DFT_DISABLE_{ZLIB,BZIP2,PNG,HARFBUZZ,BROTLI}=ON
library libsdl2-ttf SDL2_ttf "-lSDL2_ttf -lfreetype $SDL" -DSDL2TTF_{SAMPLES,VENDORED}=OFF
library libsdl2-image SDL2_image "-lSDL2_image $SDL" \
    -DSDL2IMAGE_{SAMPLES,VENDORED,BMP,GIF,JPG,LBM,PCX,PNM,QOI,TGA,XCF,XPM,XV}=OFF

# The licences of all that ends up in the program, the compiler's own run-time libraries included.
for package in cjson freetype libsdl2 libsdl2-image libsdl2-ttf; do
    cp "sources/$package/debian/copyright" "$PREFIX/licenses/$package.txt"
done
cp /usr/share/doc/mingw-w64-common/copyright "$PREFIX/licenses/mingw-w64.txt"
cp /usr/share/common-licenses/Apache-2.0 "$PREFIX/licenses/apache-2.0.txt" # some of them refer to it
