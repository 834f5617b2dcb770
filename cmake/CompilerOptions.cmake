add_library(voxel_tanks_options INTERFACE)
target_compile_features(voxel_tanks_options INTERFACE cxx_std_20)
target_include_directories(voxel_tanks_options INTERFACE "${PROJECT_SOURCE_DIR}/include")
target_compile_options(voxel_tanks_options INTERFACE
    -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wold-style-cast -Wcast-qual -Wnon-virtual-dtor
    -Woverloaded-virtual -Wimplicit-fallthrough -Wformat=2 -Wno-sign-conversion -Wno-missing-field-initializers
    $<$<BOOL:${VOXEL_TANKS_WARNINGS_AS_ERRORS}>:-Werror>)

target_link_libraries(voxel_tanks_options INTERFACE fmt::fmt)
if(VOXEL_TANKS_SANITIZERS)
    target_link_options(voxel_tanks_options INTERFACE -fsanitize=${VOXEL_TANKS_SANITIZERS})
endif()

set(common_headers <algorithm> <array> <chrono> <filesystem> <functional> <map> <memory> <optional> <ranges> <set>
    <span> <string> <variant> <vector> <fmt/format.h>)

function(precompile_headers target flags)
    string(MAKE_C_IDENTIFIER "${flags} ${ARGN}" variant)
    string(MD5 variant "${variant}")
    if(NOT TARGET headers_${variant})
        file(CONFIGURE OUTPUT "${PROJECT_BINARY_DIR}/empty.cpp" CONTENT "")
        add_library(headers_${variant} OBJECT EXCLUDE_FROM_ALL "${PROJECT_BINARY_DIR}/empty.cpp")
        target_link_libraries(headers_${variant} PRIVATE voxel_tanks_options)
        target_compile_options(headers_${variant} PRIVATE ${flags})
        target_precompile_headers(headers_${variant} PRIVATE ${common_headers} ${ARGN})
    endif()
    target_precompile_headers(${target} REUSE_FROM headers_${variant})
endfunction()

function(set_compiler_options target module)
    cmake_parse_arguments(PARSE_ARGV 2 given "" "" "FLAGS;HEADERS")
    set(flags ${given_FLAGS})
    if(target IN_LIST VOXEL_TANKS_UNOPTIMISED)
        set(flags -O0)
    elseif(target IN_LIST VOXEL_TANKS_OPTIMISED)
        set(flags -O2)
    endif()
    if(target IN_LIST VOXEL_TANKS_INTEGERS_ONLY AND CMAKE_CXX_COMPILER_ID STREQUAL GNU
       AND CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|aarch64")
        list(APPEND flags -mgeneral-regs-only)
    endif()
    if(VOXEL_TANKS_SANITIZERS AND (VOXEL_TANKS_SANITIZED STREQUAL all OR module IN_LIST VOXEL_TANKS_SANITIZED))
        list(APPEND flags -fsanitize=${VOXEL_TANKS_SANITIZERS} -fno-sanitize-recover=all ${VOXEL_TANKS_SANITIZER_OPTIONS})
    endif()
    target_compile_options(${target} PRIVATE ${flags})
    if(VOXEL_TANKS_PRECOMPILE)
        precompile_headers(${target} "${flags}" ${given_HEADERS})
    endif()
endfunction()
