#include <cerrno>
#include <memory>

#include <dirent.h>
#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "system_calls.hpp"

namespace vt::io::system_calls {
namespace {

struct CloseFolder {
    void operator()(DIR* folder) const { closedir(folder); }
};

int open_folder(const Path& folder) {
    return open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
}

void flush_folder_of(const Path& file) {
    const int descriptor = open_folder(file.has_parent_path() ? file.parent_path() : ".");
    if (descriptor < 0) return;
    fsync(descriptor);
    close(descriptor);
}

}

std::vector<DatedName> list_dated(const Path& folder) {
    std::vector<DatedName> dated;
    const std::unique_ptr<DIR, CloseFolder> opened(opendir(folder.c_str()));
    if (!opened) return dated;
    while (const dirent* entry = readdir(opened.get())) {  // NOLINT(concurrency-mt-unsafe)
        struct stat status {};
        fstatat(dirfd(opened.get()), entry->d_name, &status, 0);
        if (!S_ISDIR(status.st_mode))
            dated.emplace_back(std::chrono::seconds(status.st_mtim.tv_sec) +
                                   std::chrono::nanoseconds(status.st_mtim.tv_nsec),
                               entry->d_name);
    }
    return dated;
}

std::optional<std::tm> local_time(std::time_t moment) {
    std::tm local{};
    return localtime_r(&moment, &local) != nullptr ? std::optional{local} : std::nullopt;
}

std::FILE* open_file(const Path& file, Access access) {
    return std::fopen(file.c_str(), access == Access::read ? "rb" : "wb");
}

bool flush_to_disk(std::FILE* file) {
    return fsync(fileno(file)) == 0;
}

std::error_code replace(const Path& from, const Path& to) {
    std::error_code error;
    std::filesystem::rename(from, to, error);
    if (!error) flush_folder_of(to);
    return error;
}

int lock_folder(const Path& folder, std::error_code& error) {
    const int descriptor = open_folder(folder);
    while (descriptor >= 0) {
        if (flock(descriptor, LOCK_EX) == 0) return descriptor;
        if (errno != EINTR) break;
    }
    error.assign(errno, std::generic_category());
    if (descriptor >= 0) close(descriptor);
    return -1;
}

void unlock_folder(int descriptor) {
    close(descriptor);
}

}
