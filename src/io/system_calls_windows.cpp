
#include <cerrno>
#include <thread>

#include <fcntl.h>
#include <io.h>
#include <share.h>
#include <sys/locking.h>
#include <sys/stat.h>

#include "system_calls.hpp"

namespace vt::io::system_calls {
namespace {

constexpr std::chrono::milliseconds pause_between_tries{10};
constexpr int tries_to_replace = 100;

}

std::vector<DatedName> list_dated(const Path& folder) {
    std::vector<DatedName> dated;
    for (const std::filesystem::directory_entry& entry : list_folder(folder)) {
        std::error_code counts_as_oldest;
        if (!entry.is_directory(counts_as_oldest))
            dated.emplace_back(entry.last_write_time(counts_as_oldest).time_since_epoch(),
                               display_name(entry.path().filename()));
    }
    return dated;
}

std::optional<std::tm> local_time(std::time_t moment) {
    std::tm local{};
    return localtime_s(&local, &moment) == 0 ? std::optional{local} : std::nullopt;
}

std::FILE* open_file(const Path& file, Access access) {
    return _wfopen(file.c_str(), access == Access::read ? L"rb" : L"wb");
}

bool flush_to_disk(std::FILE* file) {
    return _commit(_fileno(file)) == 0;
}

std::error_code replace(const Path& from, const Path& to) {
    // Windows refuses to replace a file while any program, such as a virus scanner, has it open.
    std::error_code error;
    for (int tried = 0; tried < tries_to_replace; ++tried) {
        std::filesystem::rename(from, to, error);
        if (!error) break;
        std::this_thread::sleep_for(pause_between_tries);
    }
    return error;
}

int lock_folder(const Path& folder, std::error_code& error) {
    if (folder.empty()) return -1;
    const int descriptor = _wsopen((folder / ".lock").c_str(), _O_CREAT | _O_RDWR | _O_NOINHERIT, _SH_DENYNO,
                                   _S_IREAD | _S_IWRITE);
    while (descriptor >= 0) {
        if (_locking(descriptor, _LK_NBLCK, 1) == 0) return descriptor;
        if (errno != EACCES) break;
        std::this_thread::sleep_for(pause_between_tries);
    }
    error.assign(errno, std::generic_category());
    if (descriptor >= 0) _close(descriptor);
    return -1;
}

void unlock_folder(int descriptor) {
    _locking(descriptor, _LK_UNLCK, 1);
    _close(descriptor);
}

}
