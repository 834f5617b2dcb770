#pragma once

#include <cstddef>
#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "voxel_tanks/core/bad_input.hpp"

namespace vt::io {

using Path = std::filesystem::path;

inline constexpr std::size_t kilobytes = 1024;
inline constexpr std::size_t megabytes = 1024 * kilobytes;
inline constexpr std::string_view temporary_extension = ".part";

class FileError : public BadInput {
public:
    using BadInput::BadInput;
};

Path path_of(std::string_view utf8);
std::string display_name(const Path& path);

bool is_absent(const Path& file);
void require_regular_file(const Path& file);
std::vector<std::filesystem::directory_entry> list_folder(const Path& folder);
std::string read_text(const Path& file, std::size_t most_bytes);
std::string read_beginning(const Path& file, std::size_t bytes);
void write_atomically(const Path& file, std::string_view text);
void rename_file(const Path& from, const Path& to);
void remove_file(const Path& file);
void copy_atomically(const Path& from, const Path& to, std::size_t most_bytes);
Path move_to_backup(const Path& file);
Path copy_to_backup(const Path& file, std::size_t most_bytes);

template <class Parse>
auto read_as(const Path& file, std::size_t most_bytes, Parse parse) {
    try {
        return parse(read_text(file, most_bytes));
    } catch (const BadInput& problem) {
        throw BadInput(display_name(file) + ": " + problem.what());
    }
}

}
