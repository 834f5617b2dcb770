#include "voxel_tanks/screens/editor/diorama.hpp"

#include "field_marks.hpp"

namespace vt::screens::editor {
namespace {

Review review_for_playtest(const Context& context, const battle::Map& map) {
    return review_of(map, enemies_in_playtest(map, context.enemies()));
}

}

Diorama::Diorama(const Context& context, const battle::Map& map)
    : context_(context),
      review_(review_for_playtest(context, map)),
      field_(context.sprites, scene::land_of_level(1), {map.terrain}, 0) {}

void Diorama::show(const battle::Map& map) {
    if (map == review_.map) return;
    review_ = review_for_playtest(context_, map);
    field_.show({map.terrain});
}

void Diorama::draw_ground(ui::DrawList& list, const scene::Camera& camera) {
    scene::Stage stage(list, camera);
    field_.draw_ground(stage, 0);
    draw_cut_off_ground(list, camera, review_);
}

void Diorama::draw_what_stands(ui::DrawList& list, const scene::Camera& camera) const {
    scene::Stage stage(list, camera);
    draw_added_starts(stage, context_, review_);
    field_.stand_walls(stage);
    stand_starts(stage, context_, review_);
    stage.draw_standing();
    draw_start_warnings(list, camera, review_);
}

void Diorama::draw_outskirts(ui::DrawList& list, const scene::Camera& camera) {
    field_.draw_outskirts(list, context_.viewport.whole(), camera);
}

}
