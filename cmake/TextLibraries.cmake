find_package(PkgConfig REQUIRED)
pkg_check_modules(utf8proc REQUIRED IMPORTED_TARGET GLOBAL libutf8proc)
if(WIN32)
    # Without this, utf8proc.h declares its functions as imports from a DLL.
    set_property(TARGET PkgConfig::utf8proc APPEND PROPERTY INTERFACE_COMPILE_DEFINITIONS UTF8PROC_STATIC)
else()
    find_package(Iconv REQUIRED)
    set(utf16_converter Iconv::Iconv)
endif()
