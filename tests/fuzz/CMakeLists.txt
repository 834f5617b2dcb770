add_executable(fuzzer EXCLUDE_FROM_ALL fuzzer.cpp)
target_link_libraries(fuzzer PRIVATE voxel_tanks_online voxel_tanks_content)
target_link_options(fuzzer PRIVATE -fsanitize=fuzzer)
