#include <fmt/core.h>

#include "voxel_tanks/scene/defense/presenter.hpp"
#include "voxel_tanks/ui/theme.hpp"

namespace vt::scene {
namespace {

using defense::Pad;
using defense::Tower;

constexpr float pad_height = 1;
constexpr float lifted_height = 7;
constexpr float carried_height = 16;
constexpr float pad_half = 14;
constexpr float spire_offset = 11;
constexpr float gate_setback = 7;
constexpr float gate_half_depth = 19;
constexpr float cornering_voxels = 5;
constexpr float route_marker_spacing = 30;
constexpr float nearest_of_all = 2 * field_voxels;

class DefensePainter {
public:
    DefensePainter(SceneRenderer& renderer, DefenseScene& scene, const defense::State& state,
                   const PlacementState& placement, float ticks_back)
        : renderer_(renderer),
          scene_(scene),
          state_(state),
          placement_(placement),
          stacks_(scene.stacker.stacks_of(state, scene.rules, scene.art)),
          ticks_back_(ticks_back),
          seconds_(scene.full_motion ? real(scene.clock.count()) / ticks_per_second : 0) {}

    void draw_ground() {
        scene_.field.draw_ground(renderer_, seconds_);
        if (state_.phase == defense::Phase::preparation) draw_route();
        for (const Pad& pad : state_.build_state.pads)
            renderer_.draw_decal(scene_.art.of(pad), place_of(pad));
        for (const Pad& pad : state_.build_state.pads) mark_pad(pad);
    }

    void draw_things() {
        for (const Scenery& thing : scene_.scenery)
            renderer_.draw_sorted(thing.sprite, thing.at, thing.at.y + tile_voxels);
        for (const Pad& pad : state_.build_state.pads) draw_tower_on(pad);
        draw_gate_and_base();
        for (const AttackerStack& stack : stacks_) draw_attacker(stack);
        renderer_.flush_sorted();
        for (const Tracer& tracer : scene_.tracers) draw_tracer(tracer);
    }

    void draw_labels() {
        for (const AttackerStack& stack : stacks_) draw_strength(stack);
        for (const Pad& pad : state_.build_state.pads) label_pad(pad);
        draw_range();
        if (placement_.cursor)
            draw_corners(place_of(*placement_.cursor), pad_half + 2 + around(seconds_, 0.8F).x, white);
        if (!placement_.held || !placement_.carried_at) return;
        draw_tower(*placement_.held, *placement_.carried_at + above(carried_height), {}, nearest_of_all);
        renderer_.flush_sorted();
    }

private:
    static Vec3 place_of(const Pad& pad) { return position_of(centre_of(pad.cell)); }
    Vec3 place_of(defense::PadId pad) const { return place_of(state_.build_state.pad(pad)); }
    Length travelled_by(const defense::Attacker& attacker) const {
        return attacker.travelled - rounded(real(attacker.speed) * ticks_back_);
    }
    Vec3 place_of(const AttackerStack& stack) const {
        return position_of(state_.road.point_at(travelled_by(*stack.leader), stack.aside));
    }

    bool is_partner(const Pad& pad) const {
        return placement_.held && pad.tower && pad.id != placement_.held_from &&
               pad.tower->matches(*placement_.held);
    }

    std::optional<Tower> merge_previewed_on(const Pad& pad) const {
        return pad.id == placement_.target && is_partner(pad) ? placement_.result : std::nullopt;
    }

    void draw_route() {
        const Length spacing = rounded(route_marker_spacing / tile_voxels * tile_length);
        for (Length along_road = rounded(std::fmod(seconds_ * 0.7F, 1.0F) * real(spacing));
             along_road < state_.road.length(); along_road += spacing) {
            const Direction heading = state_.road.heading_at(along_road);
            for (int barb = -2; barb <= 2; ++barb)
                renderer_.draw_rect(position_of(state_.road.point_at(along_road)) +
                                        towards(clockwise(heading), real(barb) * 1.5F) -
                                        towards(heading, real(std::abs(barb)) * 1.5F),
                                    1.5F, 1.5F, faded(scene_.field.landscape().mud_dark, 0.5F));
        }
    }

    void draw_corners(Vec3 centre, float half, Colour colour) {
        for (const float x : {-1.0F, 1.0F}) {
            for (const float y : {-1.0F, 1.0F}) {
                renderer_.draw_rect(centre + Vec3{x * (half - 3), y * half}, 8, 2, colour);
                renderer_.draw_rect(centre + Vec3{x * half, y * (half - 3)}, 2, 8, colour);
            }
        }
    }

    void mark_pad(const Pad& pad) {
        const float pulse = 0.75F + around(seconds_ * 1.5F, 0.25F).x;
        if (is_partner(pad) && scene_.full_motion)
            renderer_.draw_glow(scene_.sprites.glow(), place_of(pad), 28, ui::theme::accent, pulse);
        else if (placement_.held && placement_.affordable && !pad.tower && !pad.buried)
            renderer_.draw_rect(place_of(pad), 22, 22, faded(white, 0.3F * pulse));
    }

    void draw_gate_and_base() {
        const defense::RoadCell& first = state_.road.cells.front();
        const Vec3 gate = position_of(centre_of(first.cell)) - towards(first.departure, gate_setback);
        const Vec3 base = position_of(centre_of(state_.road.cells.back().cell));
        renderer_.draw_sorted(scene_.art.gate(), gate, gate.y + gate_half_depth);
        renderer_.draw_sorted(scene_.art.base(state_.phase == defense::Phase::lost), base, base.y + pad_half);
    }

    void draw_tower(const Tower& tower, Vec3 at, const TurretPose& pose, float edge) {
        const TowerSprites sprites = scene_.art.of(tower, pose.turns);
        for (const auto& [sprite, corner] : scene_.art.spires_of(tower))
            renderer_.draw_sorted(*sprite, at + Vec3{real(corner.x), real(corner.y)} * spire_offset,
                                  edge + real(corner.y));
        renderer_.draw_sorted(sprites.plinth, at, edge);
        renderer_.draw_sorted(sprites.turret,
                              at + around(pose.turns, -2 * pose.recoil * pose.recoil) +
                                  above(real(sprites.turret_height) + 14 * pose.bounce * (1 - pose.bounce)),
                              edge);
    }

    void draw_tower_on(const Pad& pad) {
        const bool in_hand = pad.id == placement_.held_from;
        const std::optional<Tower> merged = merge_previewed_on(pad);
        if (!pad.tower || (in_hand && placement_.carried_at)) return;
        const Vec3 at = place_of(pad) + above(in_hand ? lifted_height + around(seconds_, 1).x : pad_height);
        draw_tower(merged.value_or(*pad.tower), at, scene_.turrets[index_of(pad.id)], at.y + tile_voxels);
    }

    void draw_attacker(const AttackerStack& stack) {
        const defense::Attacker& attacker = *stack.leader;
        const Length travelled = travelled_by(attacker);
        const Length style = rounded(cornering_voxels / tile_voxels * tile_length);
        const float before = turns_of(state_.road.heading_at(travelled - style));
        const float turns =
            before + std::remainder(turns_of(state_.road.heading_at(travelled + style)) - before, 1.0F) / 2;
        const int tread = turns == before ? std::abs(travelled) / (tile_length / 3) % tread_frames : 0;
        const Vec3 at = place_of(stack);
        renderer_.draw_sorted(scene_.art.of(attacker.spawn.attacker_kind, attacker.spawn.tier, turns, tread,
                                            attacker.chill_percent > 0),
                              at, at.y + tile_voxels / 2);
    }

    void draw_tracer(const Tracer& tracer) {
        constexpr int dots = 14;
        const float arc = tracer.kind == defense::TowerKind::mortar ? 130 : 0;
        const float size = tracer.kind == defense::TowerKind::gatling ? 1.1F : 2;
        const Colour colour = mixed(colour_of(tracer.kind), white, 0.6F);
        const int tail = floored(tracer.life.progress() * dots);
        const int head = scene_.full_motion ? dots : tail;
        for (int dot = tail; dot <= head; ++dot) {
            const float share = real(dot) / dots;
            renderer_.draw_rect(
                tracer.from + (tracer.to - tracer.from) * share + above(arc * share * (1 - share)),
                size * (0.5F + share), size * (0.5F + share), colour);
        }
    }

    void draw_bar(Vec3 centre, float width, float share, Colour colour) {
        const float height = 0.6F + width / 10;
        renderer_.draw_rect(centre, width + 1.4F, height + 1.4F, ui::theme::shadow);
        renderer_.draw_rect(centre - Vec3{width * (1 - share) / 2, 0}, width * share, height, colour);
    }

    void draw_strength(const AttackerStack& stack) {
        const defense::Spawn& spawn = stack.leader->spawn;
        const bool boss = spawn.attacker_kind == defense::AttackerKind::boss;
        const float share = static_cast<float>(stack.health) / static_cast<float>(spawn.health * stack.count);
        const Vec3 at = place_of(stack);
        if (boss || (share < 1 && stack.count == 1))
            draw_bar(at + above(boss ? 32 : 19), boss ? 24 : 11, share,
                     mixed(ui::theme::danger, rgb(0x8ef05a), share));
        if (stack.count > 1 && spawn.attacker_kind != defense::AttackerKind::minion &&
            stack.leader->travelled > 0)
            renderer_.draw_text(fmt::format("×{}", stack.count), at + Vec3{0, boss ? 8.0F : 3.0F},
                                boss ? 8.5F : 5.5F, white);
    }

    void draw_level(Vec3 at, int level, Colour colour) {
        renderer_.draw_badge(std::to_string(level), at + Vec3{0, 11}, colour, ui::theme::shadow);
    }

    void label_pad(const Pad& pad) {
        const Vec3 at = place_of(pad);
        if (pad.id == placement_.target)
            draw_corners(at, pad_half, placement_.result ? ui::theme::good : ui::theme::danger);
        else if (is_partner(pad) || pad.id == placement_.selected)
            draw_corners(at, pad_half, is_partner(pad) ? ui::theme::accent : white);
        if (!pad.tower || (pad.id == placement_.held_from && placement_.carried_at)) return;
        const std::optional<Tower> merged = merge_previewed_on(pad);
        draw_level(at, merged.value_or(*pad.tower).level, merged ? ui::theme::good : ui::theme::accent);
        if (running(pad.tower->setting_up))
            draw_bar(at + above(24), 20,
                     1 - real(pad.tower->setting_up.count()) / real(scene_.rules.set_up_moved.count()),
                     ui::theme::accent);
    }

    void draw_range() {
        const std::optional<defense::PadId> pad = placement_.target ? placement_.target : placement_.selected;
        std::optional<Tower> tower = placement_.result ? placement_.result : placement_.held;
        if (!tower && pad) tower = state_.build_state.pad(*pad).tower;
        if (!tower || (!pad && !placement_.carried_at)) return;
        const Vec3 centre =
            placement_.target || !placement_.carried_at ? place_of(*pad) : *placement_.carried_at;
        const float radius = in_voxels(reach_of(scene_.rules, *tower));
        renderer_.draw_dotted_ring(centre + Vec3{0, 0.8F}, radius, 3.5F, 2, ui::theme::shadow);
        renderer_.draw_dotted_ring(centre, radius, 3.5F, 2, mixed(colour_of(tower->kind), white, 0.4F));
    }

    SceneRenderer& renderer_;
    DefenseScene& scene_;
    const defense::State& state_;
    const PlacementState& placement_;
    std::vector<AttackerStack> stacks_;
    float ticks_back_;
    float seconds_;
};

}

void draw(ui::DrawList& list, DefenseScene& scene, const defense::State& state,
          const PlacementState& placement, Camera camera, float ticks_back) {
    const bool lively = scene.full_motion;
    SceneRenderer renderer(list, lively ? camera.shaken_by(scene.effects.shake_offset) : camera);
    DefensePainter painter(renderer, scene, state, placement, ticks_back);
    list.emplace_back(ui::Clip{camera.view});
    painter.draw_ground();
    painter.draw_things();
    if (lively) {
        draw_particles(renderer, scene.sprites, scene.effects, 1);
        scene.field.draw_weather(renderer, real(scene.clock.count()) / ticks_per_second);
    } else {
        draw_debris_and_smoke(renderer, scene.sprites, scene.effects, 1);
    }
    painter.draw_labels();
    draw_floating_texts(renderer, scene.effects);
    list.emplace_back(ui::Clip{});
}

}
