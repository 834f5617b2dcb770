find_package(Catch2 REQUIRED)
find_package(rapidcheck REQUIRED)
pkg_check_modules(loudness REQUIRED IMPORTED_TARGET libebur128)

list(APPEND CMAKE_MODULE_PATH "${Catch2_DIR}")
include(Catch)

add_library(test_main OBJECT support/environment.cpp)
target_include_directories(test_main PUBLIC "${CMAKE_CURRENT_SOURCE_DIR}")
target_compile_definitions(test_main PUBLIC VOXEL_TANKS_ROOT="${PROJECT_SOURCE_DIR}")
target_compile_options(test_main PRIVATE -O0)
target_link_libraries(test_main PUBLIC voxel_tanks_options rapidcheck)
if(Catch2_VERSION VERSION_GREATER_EQUAL 3)
    set(catch_header <catch2/catch_all.hpp>)
    target_link_libraries(test_main PUBLIC Catch2::Catch2WithMain)
else()
    set(catch_header <catch2/catch.hpp>)
    file(CONFIGURE OUTPUT catch_main.cpp CONTENT "#define CATCH_CONFIG_MAIN\n#include <catch2/catch.hpp>\n")
    add_library(catch_main STATIC "${CMAKE_CURRENT_BINARY_DIR}/catch_main.cpp")
    target_compile_options(catch_main PRIVATE -O0)
    target_link_libraries(catch_main PUBLIC Catch2::Catch2)
    target_link_libraries(test_main PUBLIC catch_main)
endif()

function(add_module_tests name)
    file(GLOB sources CONFIGURE_DEPENDS "${name}/*.cpp")
    add_executable(${name}_tests ${sources})
    if(NOT name STREQUAL screens)
        set(flags -O0)
    endif()
    set_compiler_options(${name}_tests ${name} FLAGS ${flags} HEADERS ${catch_header})
    target_link_libraries(${name}_tests PRIVATE voxel_tanks_${name} test_main ${ARGN})
    catch_discover_tests(${name}_tests TEST_PREFIX "${name}: " PROPERTIES LABELS ${name} TIMEOUT 900)
endfunction()

foreach(module core battle defense siege ai replay verification io api server online voxel sound ui profile content editor game)
    add_module_tests(${module})
endforeach()
add_module_tests(formats voxel_tanks_verification)
add_module_tests(scene voxel_tanks_content)
add_module_tests(platform SDL2::SDL2)
add_module_tests(screens voxel_tanks_app SDL2::SDL2)
add_module_tests(app SDL2::SDL2)
target_link_libraries(profile_tests PRIVATE voxel_tanks_content)
target_link_libraries(online_tests PRIVATE voxel_tanks_content)
target_link_libraries(content_tests PRIVATE PkgConfig::loudness)

foreach(module server online screens app)
    add_dependencies(${module}_tests voxel-tanks-server)
    target_compile_definitions(${module}_tests PRIVATE VOXEL_TANKS_SERVER="$<TARGET_FILE:voxel-tanks-server>")
endforeach()

add_subdirectory(fuzz)

add_test(NAME layers COMMAND "${CMAKE_COMMAND}" "-DROOT=${PROJECT_SOURCE_DIR}" "-DLAYERS=${layers_file}"
         -P "${PROJECT_SOURCE_DIR}/cmake/CheckLayers.cmake")

if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|aarch64")
    file(GLOB_RECURSE simulation CONFIGURE_DEPENDS ../src/battle/*.cpp ../src/defense/*.cpp ../src/siege/*.cpp ../src/ai/*.cpp ../src/replay/*.cpp
         ../src/verification/*.cpp)
    list(TRANSFORM simulation REPLACE ".+" "#include \"\\0\"\n")
    string(JOIN "" simulation ${simulation})
    file(CONFIGURE OUTPUT simulation.cpp CONTENT "${simulation}")
    add_test(NAME integers_only COMMAND "${CMAKE_CXX_COMPILER}" -std=c++20 -mgeneral-regs-only -w -S -o simulation.s
             "-I${PROJECT_SOURCE_DIR}/include" simulation.cpp)
endif()

set_target_properties(verify_replays PROPERTIES EXCLUDE_FROM_ALL OFF)
file(GLOB pinned_replays CONFIGURE_DEPENDS fixtures/pinned/*.json)
add_test(NAME verifier_alone COMMAND verify_replays ${pinned_replays})

add_test(NAME no_display COMMAND "${CMAKE_COMMAND}" -E env --unset=DISPLAY --unset=WAYLAND_DISPLAY --unset=SDL_VIDEODRIVER
         --unset=XDG_RUNTIME_DIR --unset=HOME --unset=XDG_DATA_HOME $<TARGET_FILE:voxel-tanks> WORKING_DIRECTORY /)
set_tests_properties(no_display PROPERTIES PASS_REGULAR_EXPRESSION "voxel-tanks: [^\n]*display" TIMEOUT 20)
