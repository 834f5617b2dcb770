# A domain under .invalid can belong to nobody (RFC 2606). AppStream and Debian each demand one.
set(component_id invalid.voxel_tanks.game)
set(VOXEL_TANKS_MAINTAINER "${authors} <nobody@voxel-tanks.invalid>" CACHE STRING "Who answers for the .deb")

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
set(CPACK_PRE_BUILD_SCRIPTS "${CMAKE_CURRENT_LIST_DIR}/FollowDebianPolicy.cmake")
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_MAINTAINER "${VOXEL_TANKS_MAINTAINER}")
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
    "In Tank Battle you drive through walls, water and mud, and destroy tanks
that hunt, snipe or patrol. In Tower Defense you build towers, merge them,
and hold a road against endless waves.")
