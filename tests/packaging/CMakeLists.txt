add_test(NAME installed_tree COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/installed_tree"
         "${CMAKE_COMMAND}" "${PROJECT_BINARY_DIR}" "${program_folder}/voxel-tanks")
set_tests_properties(installed_tree PROPERTIES TIMEOUT 300 ENVIRONMENT "SDL_VIDEODRIVER=dummy;SDL_AUDIODRIVER=dummy")

add_test(NAME manual_page COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/manual_page"
         $<TARGET_FILE:voxel-tanks> "${PROJECT_BINARY_DIR}/voxel-tanks.6")
