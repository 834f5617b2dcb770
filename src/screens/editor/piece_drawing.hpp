#pragma once

#include "voxel_tanks/editor/map_check.hpp"
#include "voxel_tanks/game/services.hpp"
#include "voxel_tanks/scene/common/model_renderer.hpp"

namespace vt::screens {

void draw_railway(scene::ModelRenderer& renderer, const game::Services& services,
                  const editor::MapCheck& check);
void draw_added_starts(scene::ModelRenderer& renderer, const game::Services& services,
                       const editor::MapCheck& check);
void draw_pieces(scene::ModelRenderer& renderer, const game::Services& services, const battle::Map& map);
void draw_blocked_railway(scene::SceneRenderer& renderer, const editor::MapCheck& check);
void draw_piece_badges(scene::SceneRenderer& renderer, const battle::Map& map);

}
