#pragma once

#include <chrono>
#include <cstdio>
#include <ctime>
#include <optional>

#include "voxel_tanks/io/files.hpp"

namespace vt::io::system_calls {

enum class Access : std::uint8_t { read, write };

using DatedName = std::pair<std::chrono::nanoseconds, std::string>;

std::vector<DatedName> list_dated(const Path& folder);
std::optional<std::tm> local_time(std::time_t moment);
std::FILE* open_file(const Path& file, Access access);
bool flush_to_disk(std::FILE* file);
std::error_code replace(const Path& from, const Path& to);
int lock_folder(const Path& folder, std::error_code& error);
void unlock_folder(int descriptor);

}
