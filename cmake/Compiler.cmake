# Language level, warnings, and what keeps a build short on two cores.
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
add_compile_definitions(QT_NO_CAST_TO_ASCII)

# Other compilers than Debian 12's have other warnings, which must not stop a user's build.
set(compiler_is_known OFF)
if("${CMAKE_CXX_COMPILER_ID} ${CMAKE_CXX_COMPILER_VERSION}" MATCHES "^(GNU 12|Clang 14)[.]")
    set(compiler_is_known ON)
endif()
option(DROLL_WERROR "Treat warnings as errors" ${compiler_is_known})

if(NOT MSVC)
    set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG")
    # No fused multiply-add, so that a study gives the same bytes on every processor.
    add_compile_options(-Wall -Wextra $<$<BOOL:${DROLL_WERROR}>:-Werror> -ffp-contract=off -fopenmp-simd)
endif()

find_program(CCACHE ccache)
if(CCACHE)
    # ccache needs this sloppiness to cache what uses a precompiled header, and without the inode cache it hashes
    # that header anew for every file.
    set(CMAKE_CXX_COMPILER_LAUNCHER ${CMAKE_COMMAND} -E env CCACHE_BASEDIR=${PROJECT_SOURCE_DIR} CCACHE_INODECACHE=1
        CCACHE_SLOPPINESS=pch_defines,time_macros,include_file_mtime,include_file_ctime ${CCACHE})
endif()

if(CMAKE_SYSTEM_NAME STREQUAL Linux)
    # `droll` must not load libraries that it never calls: FFmpeg alone would double the time of `droll gold`.
    add_link_options(LINKER:--as-needed)
    find_program(MOLD mold)
    if(MOLD)
        add_link_options(-fuse-ld=mold)
    endif()
endif()
