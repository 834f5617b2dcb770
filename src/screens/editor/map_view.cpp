#include "voxel_tanks/screens/editor/map_view.hpp"

#include "field_marks.hpp"

namespace vt::screens {
namespace {

editor::MapCheck check_for_playtest(const Context& context, const battle::Map& map) {
    return editor::check_of(
        map, editor::enemies_in_playtest(map, context.next_game.enemies_by(context.services.settings())));
}

}

MapView::MapView(const Context& context, const battle::Map& map)
    : context_(context),
      check_(check_for_playtest(context, map)),
      field_(context.services.sprites, scene::biome_of_level(1), {map.terrain}, 0) {}

void MapView::show(const battle::Map& map) {
    if (map == check_.map) return;
    check_ = check_for_playtest(context_, map);
    field_.show({map.terrain});
}

void MapView::draw_ground(ui::DrawList& list, const scene::Camera& camera, Rect window) {
    scene::SceneRenderer renderer(list, camera);
    field_.look_through(camera, window);
    field_.draw_ground(renderer, 0);
    draw_cut_off_ground(list, camera, check_);
}

void MapView::draw_walls_and_tanks(ui::DrawList& list, const scene::Camera& camera) const {
    scene::ModelRenderer renderer(list, camera, context_.services.sprites);
    draw_added_starts(renderer, context_.services, check_);
    field_.draw_walls(renderer);
    draw_starts(renderer, context_.services, check_);
    renderer.flush_sorted();
    draw_start_warnings(list, camera, check_);
}

}
