#include <fmt/format.h>

#include "voxel_tanks/scene/siege/siege_scene.hpp"

namespace vt::scene {

StyledModel emblem_of(const voxel::Library& library, siege::Pact pact) {
    return {library.model(fmt::format("siege/pacts/{}", name_of(pact))),
            {.finish = SpriteFinish::outlined_with_shadow}};
}

StyledModel emblem_of(const voxel::Library& library, siege::Trait trait) {
    return {library.model(fmt::format("siege/traits/{}", name_of(trait))),
            {.finish = SpriteFinish::outlined, .portrait_view = voxel::View::field}};
}

void check_siege_art(const voxel::Library& library) {
    for (const siege::Pact pact : every<siege::Pact>()) emblem_of(library, pact);
    for (const siege::Trait trait : every<siege::Trait>()) emblem_of(library, trait);
}

}
