add_library(voxel_tanks_options INTERFACE)
target_compile_features(voxel_tanks_options INTERFACE cxx_std_20)
target_include_directories(voxel_tanks_options INTERFACE "${PROJECT_SOURCE_DIR}/include")
target_compile_options(voxel_tanks_options INTERFACE
    -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wold-style-cast -Wcast-qual -Wnon-virtual-dtor
    -Woverloaded-virtual -Wimplicit-fallthrough -Wformat=2 -Wno-sign-conversion -Wno-missing-field-initializers
    $<$<BOOL:${VOXEL_TANKS_WARNINGS_AS_ERRORS}>:-Werror>)

if(WIN32)
    set(other_system posix)
    # The macros of windows.h must not reach the other files of a unity build.
    file(GLOB_RECURSE windows_sources "${PROJECT_SOURCE_DIR}/src/*_windows.cpp")
    set_source_files_properties(${windows_sources} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
else()
    set(other_system windows)
endif()

function(add_module name)
    cmake_parse_arguments(PARSE_ARGV 1 module "" "" "USES;LIBRARIES")
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/src/${name}/*.cpp")
    list(FILTER sources EXCLUDE REGEX "(/main|_${other_system})\\.cpp$")
    list(TRANSFORM module_USES PREPEND voxel_tanks_)
    add_library(voxel_tanks_${name} STATIC ${sources})
    target_link_libraries(voxel_tanks_${name} PUBLIC voxel_tanks_options ${module_USES} PRIVATE ${module_LIBRARIES})
endfunction()
