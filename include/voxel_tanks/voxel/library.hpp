#pragma once

#include <map>
#include <string>
#include <string_view>

#include "voxel_tanks/voxel/model.hpp"

namespace vt::voxel {

using Palette = std::map<std::string, Colour, std::less<>>;

struct Library {
    std::map<std::string, Model, std::less<>> models;
    std::map<std::string, Palette, std::less<>> palettes;

    const Model& model(std::string_view name) const;
    std::vector<const Model*> variants(std::string_view name) const;
    Colour colour(std::string_view palette, std::string_view name) const;
};

}
