#include "map_labels.hpp"

#include <span>

#include "voxel_tanks/core/graphemes.hpp"

namespace vt::screens {

std::string shortened(const std::string& name, int most_letters) {
    constexpr int ending = 3;
    const auto letters = graphemes_of(name);
    if (std::ssize(letters) <= most_letters) return name;
    std::string kept;
    for (int index = 0; index < most_letters - ending - 1; ++index) kept += letters[index];
    kept += "…";
    for (const auto& letter : std::span(letters).last(ending)) kept += letter;
    return kept;
}

}
