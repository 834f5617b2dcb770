if(NOT CPACK_GENERATOR STREQUAL "DEB")
    return()
endif()

function(compress file)
    execute_process(COMMAND gzip -9n "${file}" COMMAND_ERROR_IS_FATAL ANY)
endfunction()

function(write_copyright documents fonts)
    file(READ "${documents}/LICENSE" copyright)
    file(GLOB font_licences "${fonts}/*-OFL.txt")
    foreach(file IN LISTS font_licences)
        string(REGEX REPLACE ".*/(.+)-OFL.txt" "\\1" font "${file}")
        file(READ "${file}" licence)
        string(APPEND copyright "\n\nThe font ${font}:\n\n${licence}")
    endforeach()
    file(CONFIGURE OUTPUT "${documents}/copyright" CONTENT "@copyright@" @ONLY NEWLINE_STYLE UNIX)
endfunction()

function(write_changelog documents)
    string(TIMESTAMP now "%a, %d %b %Y %H:%M:%S +0000" UTC)
    file(WRITE "${documents}/changelog"
         "${CPACK_PACKAGE_NAME} (${CPACK_PACKAGE_VERSION}) unstable; urgency=medium\n\n"
         "  * Package version ${CPACK_PACKAGE_VERSION}.\n\n"
         " -- ${CPACK_DEBIAN_PACKAGE_MAINTAINER}  ${now}\n")
    compress("${documents}/changelog")
endfunction()

set(usr "${CPACK_TEMPORARY_DIRECTORY}/usr")
set(documents "${usr}/share/doc/${CPACK_PACKAGE_NAME}")
if(CPACK_PACKAGE_NAME STREQUAL voxel-tanks)
    file(RENAME "${usr}/bin" "${usr}/games")
    write_copyright("${documents}" "${usr}/share/voxel-tanks/fonts")
else()
    write_copyright("${documents}" "${documents}")
endif()
file(GLOB manual_page "${usr}/share/man/*/*")
compress("${manual_page}")
write_changelog("${documents}")
