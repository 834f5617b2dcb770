#include "piece_drawing.hpp"

#include "../widgets/game_labels.hpp"
#include "piece_portrait.hpp"
#include "voxel_tanks/battle/bosses.hpp"
#include "voxel_tanks/battle/hull.hpp"
#include "voxel_tanks/battle/level.hpp"
#include "voxel_tanks/battle/missions/campaign.hpp"
#include "voxel_tanks/editor/placed_piece.hpp"
#include "voxel_tanks/ui/theme.hpp"

namespace vt::screens {
namespace {

constexpr float added_piece_opacity = 0.45F;
constexpr float blocked_railway_opacity = 0.4F;
constexpr int first_patrol_dot = 2;
constexpr float patrol_dot_side = 2;
constexpr float patrol_dot_outline_side = 3.4F;
constexpr float hold_badge_side = 7;
constexpr scene::Vec3 arrival_badge_offset{0, 9};
constexpr scene::Vec3 hold_badge_offset{7, -8};

const battle::EnemySpawn* locomotive_on(const battle::Map& map) {
    if (!map.mission) return nullptr;
    const auto found =
        std::ranges::find(map.mission->enemies, battle::TankKind::train, &battle::EnemySpawn::kind);
    return found == map.mission->enemies.end() ? nullptr : &*found;
}

Direction facing_on(const battle::Map& map, const editor::PlacedPiece& placed, battle::TankKind kind) {
    constexpr Tile middle{battle::last_lane / 2, battle::last_lane / 2};
    if (!map.mission || map.player_starts.empty()) return battle::opening_facing(kind, placed.spot);
    if (kind == battle::TankKind::train) {
        const battle::Railway railway(placed.spot);
        return railway.heading_at(railway.distance_of(placed.spot));
    }
    return direction_to(placed.spot,
                        placed.is_player() ? middle : placed.patrols_to.value_or(map.player_starts.front()));
}

scene::StyledModel pose_on(const game::Services& services, const battle::Map& map,
                           const editor::PlacedPiece& placed) {
    scene::StyledModel pose = pose_of_piece(services, placed.piece.kind);
    if (const auto* tank = std::get_if<battle::TankKind>(&placed.piece.kind))
        pose.style.angle = scene::angle_of(scene::turns_of(facing_on(map, placed, *tank)));
    return pose;
}

void draw_faint(scene::ModelRenderer& renderer, scene::StyledModel pose, Point at) {
    pose.style.finish = scene::SpriteFinish::plain;
    renderer.draw_model(pose.model, pose.style, scene::position_of(at), added_piece_opacity);
}

void draw_patrol_route(scene::SceneRenderer& renderer, Tile from, Tile to) {
    for (int step = first_patrol_dot; step <= steps_between(from, to); ++step) {
        const scene::Vec3 at =
            scene::position_of(battle::hull_centre(moved(from, direction_to(from, to), step)));
        renderer.draw_rect(at, patrol_dot_outline_side, patrol_dot_outline_side, ui::theme::shadow);
        renderer.draw_rect(at, patrol_dot_side, patrol_dot_side, ui::theme::chalk);
    }
}

void draw_hold_badge(scene::SceneRenderer& renderer, scene::Vec3 at) {
    const int side = rounded(renderer.camera().pixels(hold_badge_side));
    const Rect box = centred_on(renderer.camera().project(at), {side, side});
    renderer.add(ui::Fill{box, ui::theme::shadow});
    renderer.add(ui::Icon{ui::Symbol::anchor, box.inset(1), ui::theme::chalk});
}

}

void draw_railway(scene::ModelRenderer& renderer, const game::Services& services,
                  const editor::MapCheck& check) {
    const battle::EnemySpawn* locomotive = locomotive_on(check.map);
    if (locomotive == nullptr) return;
    const battle::Railway railway(locomotive->spot);
    for (Length distance = 0; distance < railway.length(); distance += tile_length) {
        const Direction heading = railway.heading_at(distance);
        renderer.draw_model(is_horizontal(heading) ? "things/rails_across" : "things/rails", {},
                            scene::position_of(moved(railway.point_at(distance), heading, tile_length / 2)));
    }
    const battle::TankSpec& spec = spec_of(battle::campaign_rules(), locomotive->kind);
    for (int wagon = 1; wagon <= spec.followers; ++wagon) {
        const Length distance = railway.distance_of(locomotive->spot) - wagon * battle::wagon_spacing;
        scene::StyledModel pose = pose_of_piece(services, spec.follower);
        pose.style.angle = scene::angle_of(scene::turns_of(railway.heading_at(distance)));
        draw_faint(renderer, pose, railway.point_at(distance));
    }
}

void draw_added_starts(scene::ModelRenderer& renderer, const game::Services& services,
                       const editor::MapCheck& check) {
    const battle::Map added{.player_starts = check.added_player_starts,
                            .enemy_starts = check.added_enemy_starts};
    for (const editor::PlacedPiece& placed : editor::pieces_on(added))
        draw_faint(renderer, pose_on(services, added, placed), battle::hull_centre(placed.spot));
}

void draw_pieces(scene::ModelRenderer& renderer, const game::Services& services, const battle::Map& map) {
    for (const editor::PlacedPiece& placed : editor::pieces_on(map)) {
        const scene::StyledModel pose = pose_on(services, map, placed);
        const scene::Vec3 at = scene::position_of(battle::hull_centre(placed.spot));
        if (placed.patrols_to) draw_patrol_route(renderer, placed.spot, *placed.patrols_to);
        renderer.draw_sorted(pose.model, pose.style, at, scene::nearness_of(at));
    }
}

void draw_blocked_railway(scene::SceneRenderer& renderer, const editor::MapCheck& check) {
    if (check.gap != battle::MissionGap::railway) return;
    const battle::Railway railway(locomotive_on(check.map)->spot);
    const float width = scene::in_voxels(battle::hull_size);
    const float length = scene::in_voxels(railway.side);
    for (Length corner = 0; corner < railway.length(); corner += railway.side) {
        const Direction heading = railway.heading_at(corner);
        const Point middle = moved(railway.point_at(corner), heading, (railway.side - battle::hull_size) / 2);
        renderer.draw_rect(scene::position_of(middle), is_horizontal(heading) ? length : width,
                           is_horizontal(heading) ? width : length,
                           faded(ui::theme::danger, blocked_railway_opacity));
    }
}

void draw_piece_badges(scene::SceneRenderer& renderer, const battle::Map& map) {
    for (const editor::PlacedPiece& placed : editor::pieces_on(map)) {
        const scene::Vec3 at = scene::position_of(battle::hull_centre(placed.spot));
        if (!renderer.camera().view.holds(renderer.camera().project(at))) continue;
        if (placed.piece.holds_position) draw_hold_badge(renderer, at + hold_badge_offset);
        if (placed.piece.arrival_seconds > 0)
            renderer.draw_badge(clock_text(placed.piece.arrival_seconds * 1s), at + arrival_badge_offset,
                                ui::theme::text, ui::theme::accent);
    }
}

}
