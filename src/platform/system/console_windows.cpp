#include <cstdio>
#include <cstdlib>
#include <memory>

#include <fcntl.h>
#include <io.h>
#include <windows.h>

#include "voxel_tanks/platform/console.hpp"

namespace vt::platform {
namespace {

bool leads_somewhere(DWORD stream) {
    return GetFileType(GetStdHandle(stream)) != FILE_TYPE_UNKNOWN;
}

bool is_console(std::FILE* stream) {
    DWORD mode = 0;
    return GetConsoleMode(reinterpret_cast<HANDLE>(_get_osfhandle(_fileno(stream))), &mode) != 0;
}

void borrow_console_of_parent() {
    const bool has_output = leads_somewhere(STD_OUTPUT_HANDLE);
    const bool has_errors = leads_somewhere(STD_ERROR_HANDLE);
    const char* device = AttachConsole(ATTACH_PARENT_PROCESS) != 0 ? "CONOUT$" : "NUL";
    if (!has_output) std::freopen(device, "w+", stdout);
    if (!has_errors) std::freopen(device, "w+", stderr);
}

void write_utf8_until_exit() {
    for (std::FILE* stream : {stdout, stderr}) {
        _setmode(_fileno(stream), _O_BINARY);
        // Unbuffered, the C runtime writes byte by byte, and the console garbles each part of a letter.
        std::setvbuf(stream, nullptr, _IOFBF, BUFSIZ);
    }
    static const UINT earlier_code_page = GetConsoleOutputCP();
    SetConsoleOutputCP(CP_UTF8);
    std::atexit([] { SetConsoleOutputCP(earlier_code_page); });
}

}

ErrorOutput connect_standard_streams() {
    const bool errors_were_given = leads_somewhere(STD_ERROR_HANDLE);
    borrow_console_of_parent();
    write_utf8_until_exit();
    if (is_console(stderr)) return ErrorOutput::terminal;
    return errors_were_given ? ErrorOutput::file : ErrorOutput::nowhere;
}

std::vector<std::string> utf8_arguments(std::span<char*> /*given_to_main*/) {
    int count = 0;
    const std::unique_ptr<wchar_t*, decltype(&LocalFree)> wide(CommandLineToArgvW(GetCommandLineW(), &count),
                                                               LocalFree);
    std::vector<std::string> arguments;
    for (int index = 1; index < count; ++index) {
        const wchar_t* argument = wide.get()[index];
        std::string utf8(WideCharToMultiByte(CP_UTF8, 0, argument, -1, nullptr, 0, nullptr, nullptr), '\0');
        WideCharToMultiByte(CP_UTF8, 0, argument, -1, utf8.data(), static_cast<int>(utf8.size()), nullptr,
                            nullptr);
        arguments.emplace_back(utf8.c_str());
    }
    return arguments;
}

}
