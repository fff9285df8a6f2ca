# Builds Carom's C libraries with Cargo, and installs them with a CMake package and pkg-config files. See docs/install.md.
cmake_minimum_required(VERSION 3.20...4.0)

file(STRINGS Cargo.toml version REGEX "^version = " LIMIT_COUNT 1)
string(REGEX MATCH "[0-9.]+" version "${version}")
project(Carom VERSION ${version} LANGUAGES C
    DESCRIPTION "Deterministic rigid-body physics in which every bounce happens at its true time")

string(COMPARE EQUAL "${CMAKE_SOURCE_DIR}" "${PROJECT_SOURCE_DIR}" is_top_level)
option(CAROM_FIXED_POINT "Simulate in Q32.32 fixed point, and not in floats" OFF)
option(CAROM_PLANAR "Build the 2D calls" ON)
option(CAROM_FILES "Build the readers of scenes and meshes" ON)
option(CAROM_INSTALL "Install the libraries, headers and packages" ${is_top_level})
set(CAROM_PROFILE release CACHE STRING "Cargo's profile, whatever CMake's build type is")
set(CAROM_RUST_TARGET "" CACHE STRING "Rust's target, if it should not follow from the C compiler's")

include(packaging/cmake/CaromTargets.cmake)
include(packaging/cmake/Cargo.cmake)

set(built "${PROJECT_BINARY_DIR}/lib")
carom_add_cargo_build(carom_cargo "${built}")
carom_add_targets(INCLUDE "${PROJECT_SOURCE_DIR}/include" LIB "${built}" BIN "${built}" BUILT_BY carom_cargo)

if(CAROM_INSTALL)
    include(packaging/cmake/Install.cmake)
    carom_install("${built}")
endif()
