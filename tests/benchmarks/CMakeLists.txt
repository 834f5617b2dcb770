find_package(benchmark REQUIRED)

add_executable(speed frame_benchmark.cpp simulation_benchmark.cpp)
target_link_libraries(speed PRIVATE voxel_tanks_app SDL2::SDL2 benchmark::benchmark benchmark::benchmark_main)
target_compile_definitions(speed PRIVATE VOXEL_TANKS_ROOT="${PROJECT_SOURCE_DIR}")

add_executable(balance balance.cpp)
target_link_libraries(balance PRIVATE voxel_tanks_replay fmt::fmt)

foreach(target speed balance)
    target_include_directories(${target} PRIVATE ..)
endforeach()
