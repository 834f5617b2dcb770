#include "voxel_tanks/screens/editor/map_view.hpp"

#include "field_marks.hpp"
#include "piece_drawing.hpp"
#include "voxel_tanks/editor/goal_draft.hpp"

namespace vt::screens {
namespace {

constexpr int largest_baked_tile = 90;

editor::MapCheck check_for_playtest(const Context& context, const battle::Map& map) {
    return editor::check_of(
        map, editor::enemies_in_playtest(map, context.next_game.enemies_by(context.services.settings())));
}

}

MapView::MapView(const Context& context, const battle::Map& map)
    : context_(context), check_(check_for_playtest(context, map)), field_(new_field_view()) {}

std::unique_ptr<scene::FieldView> MapView::new_field_view() const {
    return std::make_unique<scene::FieldView>(context_.services.sprites, editor::biome_of(check_.map),
                                              scene::TerrainLayout{check_.map.terrain}, 0);
}

void MapView::show(const battle::Map& map) {
    if (map == check_.map) return;
    check_ = check_for_playtest(context_, map);
    if (editor::biome_of(map) != landscape().biome) {
        field_ = new_field_view();
        close_up_.reset();
    }
    field_->show({map.terrain});
    if (close_up_) close_up_->show({map.terrain});
}

void MapView::draw_ground(ui::DrawList& list, const scene::Camera& camera, Rect window) {
    close_up_.reset();
    draw_surroundings(list, camera, window);
    draw_cut_off_ground(list, camera, check_);
}

void MapView::draw_surroundings(ui::DrawList& list, const scene::Camera& camera, Rect window) {
    scene::SceneRenderer renderer(list, camera);
    field_->look_through(camera, window);
    field_->draw_ground(renderer, 0);
}

void MapView::draw_ground_close_up(ui::DrawList& list, const scene::Camera& camera) {
    const int tile = std::min(camera.tile, largest_baked_tile);
    const Rect whole_field{0, 0, tile * field_tiles, tile * field_tiles};
    if (!close_up_) close_up_ = new_field_view();
    close_up_->look_through({.view = whole_field, .tile = tile}, whole_field);
    scene::SceneRenderer renderer(list, camera);
    sharpest().draw_ground(renderer, 0);
    draw_cut_off_ground(list, camera, check_);
}

void MapView::draw_walls_and_pieces(ui::DrawList& list, const scene::Camera& camera) const {
    scene::ModelRenderer renderer(list, camera, context_.services.sprites);
    draw_railway(renderer, context_.services, check_);
    draw_added_starts(renderer, context_.services, check_);
    sharpest().draw_walls(renderer);
    draw_pieces(renderer, context_.services, check_.map);
    renderer.flush_sorted();
    draw_blocked_railway(renderer, check_);
    draw_start_warnings(list, camera, check_);
    draw_piece_badges(renderer, check_.map);
}

}
