enable_language(RC)
find_program(ICOTOOL icotool REQUIRED)
list(TRANSFORM icon_sides REPLACE ".+" "${icons_folder}/\\0.png" OUTPUT_VARIABLE icons)
list(TRANSFORM icons PREPEND --raw= OUTPUT_VARIABLE icon_options)
add_custom_command(OUTPUT voxel-tanks.ico DEPENDS ${icons}
                   COMMAND "${ICOTOOL}" --create --output voxel-tanks.ico ${icon_options} VERBATIM)
configure_file(cmake/windows/resources.rc.in resources.rc @ONLY)
configure_file(cmake/windows/manifest.xml.in manifest.xml @ONLY)
set(resources "${PROJECT_BINARY_DIR}/resources.rc")
set_source_files_properties("${resources}" PROPERTIES
    OBJECT_DEPENDS "${PROJECT_BINARY_DIR}/voxel-tanks.ico;${PROJECT_BINARY_DIR}/manifest.xml")

target_sources(voxel-tanks PRIVATE "${resources}")
set_target_properties(voxel-tanks PROPERTIES WIN32_EXECUTABLE ON)

# Windows' shells wait only for a console program, and prefer NAME.com to NAME.exe.
add_executable(console_twin src/app/main.cpp "${resources}")
target_link_libraries(console_twin PRIVATE voxel_tanks_app)
set_target_properties(console_twin PROPERTIES OUTPUT_NAME voxel-tanks SUFFIX .com)
install(TARGETS console_twin DESTINATION "${program_folder}")

install(IMPORTED_RUNTIME_ARTIFACTS SDL2::SDL2 SDL2_image::SDL2_image SDL2_ttf::SDL2_ttf
        RUNTIME DESTINATION "${program_folder}")
install(DIRECTORY "${windows_libraries}/licences" DESTINATION "${documents_folder}")
install(DIRECTORY assets/fonts/ DESTINATION "${documents_folder}/licences" FILES_MATCHING PATTERN "*.txt")

set(CPACK_GENERATOR ZIP)
set(CPACK_PACKAGE_FILE_NAME "voxel-tanks-${PROJECT_VERSION}-windows-${CMAKE_SYSTEM_PROCESSOR}")
