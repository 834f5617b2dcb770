find_package(benchmark REQUIRED)

add_executable(speed files_benchmark.cpp frame_benchmark.cpp simulation_benchmark.cpp)
target_link_libraries(speed PRIVATE voxel_tanks_app SDL2::SDL2 benchmark::benchmark benchmark::benchmark_main)
target_compile_definitions(speed PRIVATE VOXEL_TANKS_ROOT="${PROJECT_SOURCE_DIR}")

target_include_directories(speed PRIVATE ..)

pkg_check_modules(loudness REQUIRED IMPORTED_TARGET libebur128)
add_executable(soundtracks soundtracks.cpp)
target_link_libraries(soundtracks PRIVATE voxel_tanks_app SDL2::SDL2 PkgConfig::loudness)
target_compile_definitions(soundtracks PRIVATE VOXEL_TANKS_ROOT="${PROJECT_SOURCE_DIR}")
target_include_directories(soundtracks PRIVATE ..)

foreach(mode battle defense campaign expedition siege)
    add_executable(${mode}_balance ${mode}_balance.cpp)
    target_link_libraries(${mode}_balance PRIVATE voxel_tanks_replay fmt::fmt)
    target_include_directories(${mode}_balance PRIVATE ..)
endforeach()

add_executable(expedition_maps expedition_maps.cpp)
target_link_libraries(expedition_maps PRIVATE voxel_tanks_replay fmt::fmt)
target_include_directories(expedition_maps PRIVATE ..)
