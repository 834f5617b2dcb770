find_package(Catch2 REQUIRED)
find_package(rapidcheck REQUIRED)

if(TARGET Catch2::Catch2WithMain)
    add_library(catch_main INTERFACE)
    target_link_libraries(catch_main INTERFACE Catch2::Catch2WithMain)
else()
    file(CONFIGURE OUTPUT catch_main.cpp CONTENT "#define CATCH_CONFIG_MAIN\n#include <catch2/catch.hpp>\n")
    add_library(catch_main STATIC "${CMAKE_CURRENT_BINARY_DIR}/catch_main.cpp")
    target_link_libraries(catch_main PUBLIC Catch2::Catch2)
    target_compile_options(catch_main PRIVATE ${VOXEL_TANKS_COLD_CODE_FLAGS})
endif()

function(add_module_tests name)
    file(GLOB sources CONFIGURE_DEPENDS "${name}/*.cpp")
    add_executable(${name}_tests ${sources})
    target_include_directories(${name}_tests PRIVATE "${CMAKE_CURRENT_SOURCE_DIR}")
    target_compile_definitions(${name}_tests PRIVATE VOXEL_TANKS_ROOT="${PROJECT_SOURCE_DIR}")
    target_compile_options(${name}_tests PRIVATE -O1 ${VOXEL_TANKS_COLD_CODE_FLAGS})
    target_link_libraries(${name}_tests PRIVATE voxel_tanks_${name} catch_main rapidcheck fmt::fmt ${ARGN})
    add_test(NAME ${name} COMMAND ${name}_tests)
    set_tests_properties(${name} PROPERTIES
        TIMEOUT 1800 ENVIRONMENT "RC_PARAMS=seed=36 max_success=40;SDL_VIDEODRIVER=dummy;SDL_AUDIODRIVER=dummy")
endfunction()

foreach(module core battle defense ai replay voxel sound ui storage screens)
    add_module_tests(${module})
endforeach()
add_module_tests(scene voxel_tanks_storage)
add_module_tests(platform SDL2::SDL2)
add_module_tests(app SDL2::SDL2 nlohmann_json::nlohmann_json)

set_tests_properties(app PROPERTIES COST 100)

add_subdirectory(fuzz)

add_test(NAME layers COMMAND "${CMAKE_COMMAND}" "-DROOT=${PROJECT_SOURCE_DIR}" -P "${PROJECT_SOURCE_DIR}/cmake/CheckLayers.cmake")

if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|aarch64")
    file(GLOB_RECURSE simulation CONFIGURE_DEPENDS ../src/battle/*.cpp ../src/defense/*.cpp ../src/ai/*.cpp ../src/replay/*.cpp)
    list(TRANSFORM simulation REPLACE ".+" "#include \"\\0\"\n")
    string(JOIN "" simulation ${simulation})
    file(CONFIGURE OUTPUT simulation.cpp CONTENT "${simulation}")
    add_test(NAME integers_only COMMAND "${CMAKE_CXX_COMPILER}" -std=c++20 -mgeneral-regs-only -w -S -o simulation.s
             "-I${PROJECT_SOURCE_DIR}/include" simulation.cpp)
endif()

add_test(NAME no_display COMMAND "${CMAKE_COMMAND}" -E env --unset=DISPLAY --unset=WAYLAND_DISPLAY --unset=SDL_VIDEODRIVER
         --unset=XDG_RUNTIME_DIR --unset=HOME --unset=XDG_DATA_HOME $<TARGET_FILE:voxel-tanks> WORKING_DIRECTORY /)
set_tests_properties(no_display PROPERTIES PASS_REGULAR_EXPRESSION "voxel-tanks: [^\n]*display" TIMEOUT 20)
