#include "voxel_tanks/scene/terrain/landscape.hpp"

#include <fmt/format.h>

namespace vt::scene {
namespace {

constexpr auto palette_entries = std::to_array<std::pair<std::string_view, Colour Landscape::*>>({
    {"ground", &Landscape::ground},
    {"ground_light", &Landscape::ground_light},
    {"ground_dark", &Landscape::ground_dark},
    {"patch", &Landscape::patch},
    {"bank", &Landscape::bank},
    {"soil", &Landscape::soil},
    {"rock", &Landscape::rock},
    {"kerb", &Landscape::kerb},
    {"brick", &Landscape::brick},
    {"stone", &Landscape::stone},
    {"shallows", &Landscape::shallows},
    {"water", &Landscape::water},
    {"deep", &Landscape::deep},
    {"foam", &Landscape::foam},
    {"mud", &Landscape::mud},
    {"mud_dark", &Landscape::mud_dark},
    {"mud_light", &Landscape::mud_light},
    {"puddle", &Landscape::puddle},
    {"road", &Landscape::road},
    {"sun", &Landscape::sun},
    {"sky", &Landscape::sky},
    {"haze", &Landscape::haze},
    {"weather", &Landscape::weather},
    {"dust", &Landscape::dust},
    {"track", &Landscape::track},
});

Variants variants_of(const voxel::Library& library, Biome biome, std::string_view name) {
    return library.variants(fmt::format("{}/{}", name_of(biome), name));
}

}

Biome biome_of_level(int level) {
    constexpr auto biomes = every<Biome>();
    return biomes[static_cast<std::size_t>(level - 1) % biomes.size()];
}

Landscape::Landscape(const voxel::Library& library, Biome which)
    : biome(which),
      bricks_by_damage{variants_of(library, which, "brick"), variants_of(library, which, "cracked"),
                       variants_of(library, which, "crumbling")},
      rubble(variants_of(library, which, "rubble")),
      stones(variants_of(library, which, "stone")),
      plants(variants_of(library, which, "plant")),
      flotsam(variants_of(library, which, "flotsam")),
      shrubs(variants_of(library, which, "shrub")),
      trees(variants_of(library, which, "tree")),
      landmarks(variants_of(library, which, "landmark")),
      tower(&library.model(fmt::format("{}/tower", name_of(which)))) {
    for (const auto& [name, member] : palette_entries) this->*member = library.colour(name_of(which), name);
}

}
