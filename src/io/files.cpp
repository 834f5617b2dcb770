#include "voxel_tanks/io/files.hpp"

#include <array>
#include <cerrno>
#include <memory>

#include <fmt/format.h>

#include "system_calls.hpp"
#include "voxel_tanks/core/text.hpp"
#include "voxel_tanks/io/encoding.hpp"

namespace vt::io {
namespace {

using system_calls::Access;

struct CloseFile {
    void operator()(std::FILE* file) const { std::ignore = std::fclose(file); }
};

using File = std::unique_ptr<std::FILE, CloseFile>;

[[noreturn]] void fail_with_errno() {
    throw FileError(std::generic_category().message(errno));
}

File opened_for(const Path& path, Access access) {
    File file(system_calls::open_file(path, access));
    if (!file) fail_with_errno();
    return file;
}

std::string read_bytes(const Path& file, std::size_t most) {
    const File opened = opened_for(file, Access::read);
    std::string bytes;
    std::array<char, 16 * kilobytes> block{};
    while (std::feof(opened.get()) == 0 && bytes.size() < most) {
        bytes.append(block.data(),
                     std::fread(block.data(), 1, std::min(block.size(), most - bytes.size()), opened.get()));
        if (std::ferror(opened.get()) != 0) fail_with_errno();
    }
    return bytes;
}

void require_within(std::uintmax_t size, std::size_t most) {
    if (size <= most) return;
    throw BadInput(most > 2 * megabytes
                       ? fmt::format("it is larger than the limit of {} MB", most / megabytes)
                       : fmt::format("it is larger than the limit of {} KB", most / kilobytes));
}

File written(const Path& path, std::string_view text) {
    File file = opened_for(path, Access::write);
    if (std::fwrite(text.data(), 1, text.size(), file.get()) != text.size() || std::fflush(file.get()) != 0)
        fail_with_errno();
    return file;
}

void rename_file(const Path& from, const Path& to) {
    if (const std::error_code error = system_calls::replace(from, to)) throw FileError(error.message());
}

void replace_through_temporary(const Path& file, std::string_view text) {
    const Path temporary = Path(file).concat(".part");
    try {
        if (!system_calls::flush_to_disk(written(temporary, text).get())) fail_with_errno();
        rename_file(temporary, file);
    } catch (const FileError&) {
        std::error_code ignored;
        std::filesystem::remove(temporary, ignored);
        throw;
    }
}

}

Path path_of(std::string_view utf8) {
    return std::u8string(utf8.begin(), utf8.end());
}

std::string display_name(const Path& path) {
    const std::u8string utf8 = path.u8string();
    return printable(std::string(utf8.begin(), utf8.end()));
}

bool is_absent(const Path& file) {
    std::error_code ignored;
    return std::filesystem::status(file, ignored).type() == std::filesystem::file_type::not_found;
}

std::string read_text(const Path& file, std::size_t most_bytes) {
    std::error_code has_no_size;
    if (const auto size = std::filesystem::file_size(file, has_no_size); !has_no_size)
        require_within(size, most_bytes);
    std::string bytes = read_bytes(file, most_bytes + 1);
    require_within(bytes.size(), most_bytes);
    return as_utf8(std::move(bytes));
}

std::string read_beginning(const Path& file, std::size_t bytes) {
    return as_utf8(read_bytes(file, bytes));
}

void write_atomically(const Path& file, std::string_view text) {
    std::error_code error;
    const bool is_link = std::filesystem::is_symlink(file, error);
    const Path target = is_link ? std::filesystem::canonical(file, error) : file;
    if (std::filesystem::is_regular_file(target, error) || (!is_link && is_absent(file)))
        replace_through_temporary(target, text);
    else
        written(file, text);
}

Path move_to_backup(const Path& file) {
    for (int number = 1;; ++number) {
        Path kept =
            Path(file).replace_extension(fmt::format("damaged-{}{}", number, file.extension().string()));
        std::error_code ignored;
        if (std::filesystem::exists(kept, ignored)) continue;
        rename_file(file, kept);
        return kept;
    }
}

FolderLock::FolderLock(const Path& folder) : descriptor_(system_calls::lock_folder(folder)) {}

FolderLock::~FolderLock() {
    if (descriptor_ >= 0) system_calls::unlock_folder(descriptor_);
}

}
