add_test(NAME installed_tree COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/installed_tree"
         "${CMAKE_COMMAND}" "${PROJECT_BINARY_DIR}" "${program_folder}/voxel-tanks")
set_tests_properties(installed_tree PROPERTIES TIMEOUT 300 ENVIRONMENT "SDL_VIDEODRIVER=dummy;SDL_AUDIODRIVER=dummy")

add_test(NAME manual_page COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/manual_page"
         $<TARGET_FILE:voxel-tanks> "${PROJECT_BINARY_DIR}/voxel-tanks.6")

add_test(NAME server_manual_page COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/manual_page"
         $<TARGET_FILE:voxel-tanks-server> "${PROJECT_BINARY_DIR}/voxel-tanks-server.8")

add_test(NAME closed_streams COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/closed_streams" $<TARGET_FILE:voxel-tanks>)
set_tests_properties(closed_streams PROPERTIES TIMEOUT 300 ENVIRONMENT "SDL_VIDEODRIVER=dummy;SDL_AUDIODRIVER=dummy")

# In {fmt} 12, core.h no longer declares fmt::format.
add_test(NAME fmt_headers COMMAND grep -rl "<fmt/core\\.h>" src include tests cmake WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}")
set_tests_properties(fmt_headers PROPERTIES WILL_FAIL ON)
