#include "voxel_tanks/storage/files.hpp"

#include <array>
#include <cerrno>
#include <cstdio>
#include <memory>

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/file.h>
#include <unistd.h>

#include "encoding.hpp"
#include "voxel_tanks/core/text.hpp"

namespace vt::storage {
namespace {

struct CloseFile {
    void operator()(std::FILE* file) const { std::ignore = std::fclose(file); }
};

using File = std::unique_ptr<std::FILE, CloseFile>;

[[noreturn]] void fail_with_errno() {
    throw FileTrouble(std::generic_category().message(errno));
}

File open_file(const Path& path, const char* mode) {
    File file(std::fopen(path.c_str(), mode));
    if (!file) fail_with_errno();
    return file;
}

void write_through(const Path& path, std::string_view text) {
    const File file = open_file(path, "wb");
    if (std::fwrite(text.data(), 1, text.size(), file.get()) != text.size() || std::fflush(file.get()) != 0 ||
        fsync(fileno(file.get())) != 0)
        fail_with_errno();
}

void rename_file(const Path& from, const Path& to) {
    std::error_code error;
    std::filesystem::rename(from, to, error);
    if (error) throw FileTrouble(error.message());
}

}

Path path_of(std::string_view utf8) {
    return std::u8string(utf8.begin(), utf8.end());
}

std::string shown(const Path& path) {
    const std::u8string utf8 = path.u8string();
    return printable(std::string(utf8.begin(), utf8.end()));
}

std::string read_text(const Path& file, std::size_t most_bytes) {
    const File opened = open_file(file, "rb");
    std::string bytes;
    std::array<char, 16 * kilobytes> block{};
    while (std::feof(opened.get()) == 0) {
        bytes.append(block.data(), std::fread(block.data(), 1, block.size(), opened.get()));
        if (std::ferror(opened.get()) != 0) fail_with_errno();
        if (bytes.size() > most_bytes)
            throw BadInput(fmt::format("it is larger than the limit of {} KB", most_bytes / kilobytes));
    }
    return as_utf8(std::move(bytes));
}

void write_atomically(const Path& file, std::string_view text) {
    const Path draft = Path(file).concat(".part");
    try {
        write_through(draft, text);
        rename_file(draft, file);
    } catch (const FileTrouble&) {
        std::error_code ignored;
        std::filesystem::remove(draft, ignored);
        throw;
    }
}

Path set_aside(const Path& file) {
    for (int number = 1;; ++number) {
        Path kept =
            Path(file).replace_extension(fmt::format("damaged-{}{}", number, file.extension().string()));
        std::error_code ignored;
        if (std::filesystem::exists(kept, ignored)) continue;
        rename_file(file, kept);
        return kept;
    }
}

FolderLock::FolderLock(const Path& folder) : descriptor_(open(folder.c_str(), O_RDONLY | O_CLOEXEC)) {
    if (descriptor_ >= 0) flock(descriptor_, LOCK_EX);
}

FolderLock::~FolderLock() {
    if (descriptor_ >= 0) close(descriptor_);
}

}
