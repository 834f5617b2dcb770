set(release_date 2026-12-31)
set(authors "The Voxel Tanks developers")

set(CPACK_PACKAGE_VENDOR "${authors}")
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)
