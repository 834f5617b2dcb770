include(linux/Debian)
set(here "${CMAKE_CURRENT_LIST_DIR}")

install(TARGETS voxel-tanks-server DESTINATION usr/bin)
install(FILES "${PROJECT_BINARY_DIR}/voxel-tanks-server.8" DESTINATION usr/share/man/man8)
install(FILES "${here}/voxel-tanks-server.service" DESTINATION lib/systemd/system)
install(FILES "${here}/defaults" DESTINATION etc/default RENAME voxel-tanks-server)
install(FILES LICENSE docs/server.md assets/fonts/PressStart2P-OFL.txt DESTINATION usr/share/doc/voxel-tanks-server)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME voxel-tanks-server)
set(CPACK_PACKAGING_INSTALL_PREFIX /)
set(CPACK_DEBIAN_PACKAGE_SECTION net)
set(CPACK_DEBIAN_PACKAGE_DEPENDS "libsqlite3-0 (>= 3.37)")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "Synced games and verified high scores for Voxel Tanks")
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
    "It carries saves and ranked games between the devices of each player, and
shows the high scores in the game and on a web page. It plays every game
through before it believes it.")
set(CPACK_DEBIAN_PACKAGE_CONTROL_EXTRA "${here}/conffiles;${here}/postinst;${here}/prerm")
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)
include(CPack)
