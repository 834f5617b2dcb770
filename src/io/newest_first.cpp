#include "voxel_tanks/io/newest_first.hpp"

#include <algorithm>

#include "system_calls.hpp"
#include "voxel_tanks/io/interceptor.hpp"

namespace vt::io {

std::vector<std::string> names_newest_first(const Path& folder) {
    if (Interceptor::before(Operation::inspect, folder)) return {};
    std::vector<system_calls::DatedName> dated = system_calls::list_dated(folder);
    std::ranges::sort(dated, std::greater{});
    std::vector<std::string> names;
    names.reserve(dated.size());
    for (auto& [written, name] : dated) names.push_back(std::move(name));
    return names;
}

}
