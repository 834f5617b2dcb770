# Before 2.6, as on Ubuntu 22.04, these libraries ship pkg-config files but no CMake packages.
foreach(library SDL2_image SDL2_ttf)
    find_package(${library} QUIET)
    if(NOT TARGET ${library}::${library})
        find_package(PkgConfig REQUIRED)
        pkg_check_modules(${library} REQUIRED IMPORTED_TARGET GLOBAL ${library})
        add_library(${library}::${library} ALIAS PkgConfig::${library})
    endif()
endforeach()
