file(GLOB mission_files CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/assets/missions/*.txt")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${mission_files})

set(mission_texts "")
foreach(mission_file IN LISTS mission_files)
    file(READ "${mission_file}" text)
    string(APPEND mission_texts "R\"mission(${text})mission\",\n")
endforeach()

set(embedded_missions "${PROJECT_BINARY_DIR}/mission_files.cpp")
configure_file("${CMAKE_CURRENT_LIST_DIR}/mission_files.cpp.in" "${embedded_missions}" @ONLY)
set_source_files_properties("${embedded_missions}" PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
target_sources(voxel_tanks_battle PRIVATE "${embedded_missions}")
