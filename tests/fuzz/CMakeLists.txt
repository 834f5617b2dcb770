add_executable(fuzzer EXCLUDE_FROM_ALL fuzzer.cpp)
target_link_libraries(fuzzer PRIVATE voxel_tanks_storage)
target_link_options(fuzzer PRIVATE -fsanitize=fuzzer)

add_executable(verify_replays EXCLUDE_FROM_ALL verify_replays.cpp)
target_link_libraries(verify_replays PRIVATE voxel_tanks_storage)
