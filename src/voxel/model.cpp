#include "voxel_tanks/voxel/model.hpp"

#include <fmt/format.h>

#include "voxel_tanks/core/bad_input.hpp"
#include "voxel_tanks/core/text.hpp"

namespace vt::voxel {
namespace {

constexpr std::size_t largest_side = 128;

struct SourceLine {
    int number;
    std::string_view text;
};

using Layer = std::vector<SourceLine>;

[[noreturn]] void refuse(const SourceLine& line, std::string_view problem) {
    throw BadInput(fmt::format("line {}: {}", line.number, problem));
}

void define_material(Model& model, const SourceLine& line) {
    const auto words = words_of(line.text);
    const bool glows = words.size() == 3 && words[2] == "glow";
    const auto colour = words.size() == 2 || glows ? parse_colour(words[1]) : std::nullopt;
    if (!colour || words[0].size() != 1)
        refuse(line, "expected a colour such as 'a #ff8800' or 'a #ff8800 glow'");
    model.define(words[0].front(), {*colour, glows});
}

void fill_layer(Model& model, const Layer& layer, int z) {
    if (std::ssize(layer) != model.depth())
        throw BadInput(fmt::format("layer {} has {} rows, not {}", z + 1, layer.size(), model.depth()));
    for (int y = 0; y < model.depth(); ++y) {
        const std::string_view row = layer[y].text;
        if (std::ssize(row) != model.width())
            refuse(layer[y], fmt::format("the row is not {} voxels wide", model.width()));
        for (int x = 0; x < model.width(); ++x) {
            if (row[x] != air && model.material(row[x]).colour.alpha == 0)
                refuse(layer[y], fmt::format("'{}' is not in the palette", printable(row.substr(x, 1))));
            model.put(x, y, z, row[x]);
        }
    }
}

}

Model parse_model(std::string_view text) {
    require_utf8(text);
    Layer palette;
    std::vector<Layer> layers;
    for (int number = 0; const std::string_view untrimmed : lines_of(text)) {
        const SourceLine line{++number, trimmed(untrimmed)};
        if (line.text == "layer")
            layers.emplace_back();
        else if (!line.text.empty())
            (layers.empty() ? palette : layers.back()).push_back(line);
    }
    if (layers.empty() || layers.front().empty())
        throw BadInput("a model needs a line 'layer' with rows of voxels under it");
    const std::size_t width = layers.front().front().text.size();
    if (std::max({width, layers.front().size(), layers.size()}) > largest_side)
        throw BadInput(fmt::format("a model is at most {} voxels each way", largest_side));
    Model model(static_cast<int>(width), static_cast<int>(layers.front().size()),
                static_cast<int>(layers.size()));
    for (const SourceLine& line : palette) define_material(model, line);
    for (int z = 0; z < model.height(); ++z) fill_layer(model, layers[z], z);
    return model;
}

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
