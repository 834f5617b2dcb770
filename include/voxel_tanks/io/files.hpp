#pragma once

#include <cstddef>
#include <filesystem>
#include <string>
#include <string_view>

#include "voxel_tanks/core/bad_input.hpp"

namespace vt::io {

using Path = std::filesystem::path;

inline constexpr std::size_t kilobytes = 1024;
inline constexpr std::size_t megabytes = 1024 * kilobytes;

class FileError : public BadInput {
public:
    using BadInput::BadInput;
};

Path path_of(std::string_view utf8);
std::string display_name(const Path& path);

bool is_absent(const Path& file);
std::string read_text(const Path& file, std::size_t most_bytes);
std::string read_beginning(const Path& file, std::size_t bytes);
void write_atomically(const Path& file, std::string_view text);
Path move_to_backup(const Path& file);

template <class Parse>
auto read_as(const Path& file, std::size_t most_bytes, Parse parse) {
    try {
        return parse(read_text(file, most_bytes));
    } catch (const BadInput& problem) {
        throw BadInput(display_name(file) + ": " + problem.what());
    }
}

class FolderLock {
public:
    explicit FolderLock(const Path& folder);
    ~FolderLock();
    FolderLock(const FolderLock&) = delete;
    FolderLock& operator=(const FolderLock&) = delete;

private:
    int descriptor_;
};

}
