#include "voxel_tanks/io/time_written.hpp"

#include <chrono>

#include <fmt/format.h>

#include "system_calls.hpp"

namespace vt::io {

std::string time_of_day_written(const Path& file) {
    std::error_code problem;
    const auto written = std::filesystem::last_write_time(file, problem);
    if (problem) return {};
    const auto moment =
        std::chrono::time_point_cast<std::chrono::seconds>(std::chrono::file_clock::to_sys(written));
    const std::optional<std::tm> local =
        system_calls::local_time(std::chrono::system_clock::to_time_t(moment));
    return local ? fmt::format("{:02}:{:02}", local->tm_hour, local->tm_min) : "";
}

}
