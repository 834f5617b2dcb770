include(linux/Debian)
set(component_id invalid.voxel_tanks.game)

configure_file(cmake/linux/voxel-tanks.6.in voxel-tanks.6 @ONLY)
configure_file(cmake/linux/metainfo.xml.in ${component_id}.metainfo.xml @ONLY)
install(FILES "${PROJECT_BINARY_DIR}/voxel-tanks.6" DESTINATION "${CMAKE_INSTALL_MANDIR}/man6")
install(FILES "${PROJECT_BINARY_DIR}/${component_id}.metainfo.xml" DESTINATION "${CMAKE_INSTALL_DATADIR}/metainfo")
install(FILES cmake/linux/voxel-tanks.desktop DESTINATION "${CMAKE_INSTALL_DATADIR}/applications")
foreach(side IN LISTS icon_sides)
    install(FILES "${icons_folder}/${side}.png" RENAME voxel-tanks.png
            DESTINATION "${CMAKE_INSTALL_DATADIR}/icons/hicolor/${side}x${side}/apps")
endforeach()

set(CPACK_GENERATOR TGZ DEB)
set(CPACK_PACKAGE_FILE_NAME "voxel-tanks-${PROJECT_VERSION}-linux-${CMAKE_SYSTEM_PROCESSOR}")
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "libcurl4, ca-certificates")
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
    "In Tank Battle you drive through walls, water and mud, and destroy tanks
that hunt, snipe or patrol. In Tower Defense you build towers, merge them,
and hold a road against endless waves.")
