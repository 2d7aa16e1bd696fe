cmake_minimum_required(VERSION 3.18)
project(Hopstep VERSION 1.0.0 LANGUAGES C
        DESCRIPTION "Race replays, peg solitaire with a coach, and lettered random walks")

option(HOPSTEP_WINDOW "Build the window; without it, nothing needs SDL" ON)
option(HOPSTEP_TESTS "Build the tests (needs cmocka)" OFF)
option(HOPSTEP_BENCH "Build the benchmarks" OFF)
option(HOPSTEP_FUZZ "Build the libFuzzer targets (needs clang)" OFF)
option(HOPSTEP_STRICT "Treat warnings in src/ as errors" OFF)
set(HOPSTEP_SANITIZE "" CACHE STRING "What to pass to -fsanitize=, such as address,undefined")

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_C_STANDARD 11)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
list(APPEND CMAKE_MODULE_PATH ${PROJECT_SOURCE_DIR}/cmake)

find_package(Threads REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(CJSON REQUIRED IMPORTED_TARGET GLOBAL libcjson)

include(Layers)
add_subdirectory(src)
add_subdirectory(packaging)

if(HOPSTEP_TESTS OR HOPSTEP_BENCH OR HOPSTEP_FUZZ)
  enable_testing()
  add_subdirectory(tests)
endif()
