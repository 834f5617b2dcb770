set(icon_sides 16 24 32 48 64 128 256)
set(icons_folder "${PROJECT_SOURCE_DIR}/cmake/icons")

add_executable(draw_icons "${icons_folder}/draw_icons.cpp")
target_link_libraries(draw_icons PRIVATE voxel_tanks_scene voxel_tanks_content SDL2::SDL2 SDL2_image::SDL2_image)
if(NOT VOXEL_TANKS_TESTS)
    set_target_properties(draw_icons PROPERTIES EXCLUDE_FROM_ALL ON)
endif()
add_custom_target(icons COMMAND draw_icons ${icon_sides} WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}")
