#include "voxel_tanks/io/files.hpp"

#include <array>
#include <cerrno>
#include <memory>

#include <fmt/format.h>

#include "system_calls.hpp"
#include "voxel_tanks/core/text.hpp"
#include "voxel_tanks/io/backup_name.hpp"
#include "voxel_tanks/io/encoding.hpp"
#include "voxel_tanks/io/interceptor.hpp"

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

void require_success(std::error_code error) {
    if (error) throw FileError(error.message());
}

File opened_for(const Path& path, Access access) {
    File file(system_calls::open_file(path, access));
    if (!file) fail_with_errno();
    return file;
}

std::string read_bytes(const Path& file, std::size_t most) {
    require_success(Interceptor::before(Operation::read, file));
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
    require_success(Interceptor::before(Operation::write, path));
    if (std::fwrite(text.data(), 1, text.size(), file.get()) != text.size() || std::fflush(file.get()) != 0)
        fail_with_errno();
    return file;
}

std::error_code try_to_remove(const Path& file) {
    std::error_code error = Interceptor::before(Operation::remove, file);
    if (!error) std::filesystem::remove(file, error);
    return error;
}

bool has_contents(const Path& file, std::string_view bytes) {
    std::error_code has_no_size;
    return std::filesystem::file_size(file, has_no_size) == bytes.size() &&
           read_bytes(file, bytes.size()) == bytes;
}

void replace_through_temporary(const Path& file, std::string_view text) {
    const Path temporary = Path(file).concat(temporary_extension);
    try {
        if (!system_calls::flush_to_disk(written(temporary, text).get())) fail_with_errno();
        rename_file(temporary, file);
    } catch (const FileError&) {
        std::ignore = try_to_remove(temporary);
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
    if (Interceptor::before(Operation::inspect, file)) return false;
    std::error_code ignored;
    return std::filesystem::status(file, ignored).type() == std::filesystem::file_type::not_found;
}

void require_regular_file(const Path& file) {
    std::error_code reported_on_opening;
    if (std::filesystem::is_other(std::filesystem::status(file, reported_on_opening)))
        throw FileError("it is a pipe or a device, not a file");
}

std::vector<std::filesystem::directory_entry> list_folder(const Path& folder) {
    std::vector<std::filesystem::directory_entry> entries;
    std::error_code error = Interceptor::before(Operation::inspect, folder);
    if (error) return entries;
    for (std::filesystem::directory_iterator entry(folder, error), end; !error && entry != end;
         entry.increment(error))
        entries.push_back(*entry);
    return entries;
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

void rename_file(const Path& from, const Path& to) {
    require_success(Interceptor::before(Operation::rename, to));
    require_success(system_calls::replace(from, to));
}

void remove_file(const Path& file) {
    require_success(try_to_remove(file));
}

void copy_atomically(const Path& from, const Path& to, std::size_t most_bytes) {
    write_atomically(to, read_bytes(from, most_bytes));
}

Path move_to_backup(const Path& file) {
    for (int number = 1;; ++number) {
        Path backup = backup_name(file, number);
        std::error_code ignored;
        if (std::filesystem::exists(backup, ignored)) continue;
        rename_file(file, backup);
        return backup;
    }
}

Path copy_to_backup(const Path& file, std::size_t most_bytes) {
    const std::string bytes = read_bytes(file, most_bytes);
    for (int number = 1;; ++number) {
        Path backup = backup_name(file, number);
        std::error_code ignored;
        if (!std::filesystem::exists(backup, ignored))
            write_atomically(backup, bytes);
        else if (!has_contents(backup, bytes))
            continue;
        return backup;
    }
}

}
