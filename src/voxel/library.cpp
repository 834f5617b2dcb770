#include "voxel_tanks/voxel/library.hpp"

#include <fmt/format.h>

#include "voxel_tanks/core/bad_input.hpp"

namespace vt::voxel {

const Model& Library::model(std::string_view name) const {
    const auto found = models.find(name);
    if (found == models.end()) throw BadInput(fmt::format("the asset models/{}.txt is missing", name));
    return found->second;
}

std::vector<const Model*> Library::variants(std::string_view name) const {
    const auto numbered = [&](std::size_t number) { return fmt::format("{}_{}", name, number); };
    std::vector<const Model*> found{&model(numbered(1))};
    while (models.contains(numbered(found.size() + 1))) found.push_back(&model(numbered(found.size() + 1)));
    return found;
}

Colour Library::colour(std::string_view palette, std::string_view name) const {
    const auto found = palettes.find(palette);
    if (found == palettes.end())
        throw BadInput(fmt::format("the asset palettes/{}.json is missing", palette));
    const auto entry = found->second.find(name);
    if (entry == found->second.end())
        throw BadInput(fmt::format("the asset palettes/{}.json has no '{}'", palette, name));
    return entry->second;
}

}
