#include <fmt/core.h>

#include "voxel_tanks/scene/defense_presenter.hpp"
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
    DefensePainter(Stage& stage, DefenseScene& scene, const defense::State& state, const Handling& handling,
                   float ticks_back)
        : stage_(stage),
          scene_(scene),
          state_(state),
          handling_(handling),
          platoons_(scene.formation.platoons_of(state, scene.rules, scene.art)),
          ticks_back_(ticks_back),
          seconds_(scene.full_motion ? real(scene.clock.count()) / ticks_per_second : 0) {}

    void draw_ground() {
        scene_.field.draw_ground(stage_, seconds_);
        if (state_.phase == defense::Phase::preparation) draw_route();
        for (const Pad& pad : state_.estate.pads) stage_.lay(scene_.art.of(pad), place_of(pad));
        for (const Pad& pad : state_.estate.pads) mark_pad(pad);
    }

    void draw_things() {
        for (const Scenery& thing : scene_.scenery)
            stage_.stand(thing.sprite, thing.at, thing.at.y + tile_voxels);
        for (const Pad& pad : state_.estate.pads) stand_tower_on(pad);
        stand_gate_and_base();
        for (const Platoon& platoon : platoons_) stand_attacker(platoon);
        stage_.draw_standing();
        for (const Tracer& tracer : scene_.tracers) draw_tracer(tracer);
    }

    void draw_labels() {
        for (const Platoon& platoon : platoons_) draw_strength(platoon);
        for (const Pad& pad : state_.estate.pads) label_pad(pad);
        draw_range();
        if (handling_.cursor)
            draw_corners(place_of(*handling_.cursor), pad_half + 2 + around(seconds_, 0.8F).x, white);
        if (!handling_.held || !handling_.carried_at) return;
        stand_tower(*handling_.held, *handling_.carried_at + above(carried_height), {}, nearest_of_all);
        stage_.draw_standing();
    }

private:
    static Spot place_of(const Pad& pad) { return spot_of(centre_of(pad.cell)); }
    Spot place_of(defense::PadId pad) const { return place_of(state_.estate.pad(pad)); }
    Length travelled_by(const defense::Attacker& attacker) const {
        return attacker.travelled - rounded(real(attacker.pace) * ticks_back_);
    }
    Spot place_of(const Platoon& platoon) const {
        return spot_of(state_.road.point_at(travelled_by(*platoon.leader), platoon.aside));
    }

    bool is_partner(const Pad& pad) const {
        return handling_.held && pad.tower && pad.id != handling_.held_from &&
               pad.tower->matches(*handling_.held);
    }

    std::optional<Tower> merge_previewed_on(const Pad& pad) const {
        return pad.id == handling_.target && is_partner(pad) ? handling_.result : std::nullopt;
    }

    void draw_route() {
        const Length spacing = rounded(route_marker_spacing / tile_voxels * tile_length);
        for (Length along_road = rounded(std::fmod(seconds_ * 0.7F, 1.0F) * real(spacing));
             along_road < state_.road.length(); along_road += spacing) {
            const Direction heading = state_.road.heading_at(along_road);
            for (int barb = -2; barb <= 2; ++barb)
                stage_.dab(spot_of(state_.road.point_at(along_road)) +
                               towards(clockwise(heading), real(barb) * 1.5F) -
                               towards(heading, real(std::abs(barb)) * 1.5F),
                           1.5F, 1.5F, faded(scene_.field.landscape().mud_dark, 0.5F));
        }
    }

    void draw_corners(Spot centre, float half, Colour colour) {
        for (const float x : {-1.0F, 1.0F}) {
            for (const float y : {-1.0F, 1.0F}) {
                stage_.dab(centre + Spot{x * (half - 3), y * half}, 8, 2, colour);
                stage_.dab(centre + Spot{x * half, y * (half - 3)}, 2, 8, colour);
            }
        }
    }

    void mark_pad(const Pad& pad) {
        const float pulse = 0.75F + around(seconds_ * 1.5F, 0.25F).x;
        if (is_partner(pad) && scene_.full_motion)
            stage_.shine(scene_.sprites.glow(), place_of(pad), 28, ui::theme::accent, pulse);
        else if (handling_.held && handling_.affordable && !pad.tower && !pad.buried)
            stage_.dab(place_of(pad), 22, 22, faded(white, 0.3F * pulse));
    }

    void stand_gate_and_base() {
        const defense::RoadCell& first = state_.road.cells.front();
        const Spot gate = spot_of(centre_of(first.cell)) - towards(first.departure, gate_setback);
        const Spot base = spot_of(centre_of(state_.road.cells.back().cell));
        stage_.stand(scene_.art.gate(), gate, gate.y + gate_half_depth);
        stage_.stand(scene_.art.base(state_.phase == defense::Phase::lost), base, base.y + pad_half);
    }

    void stand_tower(const Tower& tower, Spot at, const TurretPose& pose, float edge) {
        const TowerSprites sprites = scene_.art.of(tower, pose.turns);
        for (const auto& [sprite, corner] : scene_.art.spires_of(tower))
            stage_.stand(*sprite, at + Spot{real(corner.x), real(corner.y)} * spire_offset,
                         edge + real(corner.y));
        stage_.stand(sprites.plinth, at, edge);
        stage_.stand(sprites.turret,
                     at + around(pose.turns, -2 * pose.recoil * pose.recoil) +
                         above(real(sprites.turret_height) + 14 * pose.bounce * (1 - pose.bounce)),
                     edge);
    }

    void stand_tower_on(const Pad& pad) {
        const bool in_hand = pad.id == handling_.held_from;
        const std::optional<Tower> merged = merge_previewed_on(pad);
        if (!pad.tower || (in_hand && handling_.carried_at)) return;
        const Spot at = place_of(pad) + above(in_hand ? lifted_height + around(seconds_, 1).x : pad_height);
        stand_tower(merged.value_or(*pad.tower), at, scene_.turrets[index_of(pad.id)], at.y + tile_voxels);
    }

    void stand_attacker(const Platoon& platoon) {
        const defense::Attacker& attacker = *platoon.leader;
        const Length travelled = travelled_by(attacker);
        const Length look = rounded(cornering_voxels / tile_voxels * tile_length);
        const float before = turns_of(state_.road.heading_at(travelled - look));
        const float turns =
            before + std::remainder(turns_of(state_.road.heading_at(travelled + look)) - before, 1.0F) / 2;
        const int tread = turns == before ? std::abs(travelled) / (tile_length / 3) % tread_frames : 0;
        const Spot at = place_of(platoon);
        stage_.stand(scene_.art.of(attacker.recruit.breed, attacker.recruit.tier, turns, tread,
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
            stage_.dab(tracer.from + (tracer.to - tracer.from) * share + above(arc * share * (1 - share)),
                       size * (0.5F + share), size * (0.5F + share), colour);
        }
    }

    void draw_bar(Spot centre, float width, float share, Colour colour) {
        const float height = 0.6F + width / 10;
        stage_.dab(centre, width + 1.4F, height + 1.4F, ui::theme::shadow);
        stage_.dab(centre - Spot{width * (1 - share) / 2, 0}, width * share, height, colour);
    }

    void draw_strength(const Platoon& platoon) {
        const defense::Recruit& recruit = platoon.leader->recruit;
        const bool boss = recruit.breed == defense::Breed::boss;
        const float share =
            static_cast<float>(platoon.health) / static_cast<float>(recruit.health * platoon.count);
        const Spot at = place_of(platoon);
        if (boss || (share < 1 && platoon.count == 1))
            draw_bar(at + above(boss ? 32 : 19), boss ? 24 : 11, share,
                     mixed(ui::theme::danger, rgb(0x8ef05a), share));
        if (platoon.count > 1 && recruit.breed != defense::Breed::minion && platoon.leader->travelled > 0)
            stage_.write(fmt::format("×{}", platoon.count), at + Spot{0, boss ? 8.0F : 3.0F},
                         boss ? 8.5F : 5.5F, white);
    }

    void draw_level(Spot at, int level, Colour colour) {
        stage_.badge(std::to_string(level), at + Spot{0, 11}, colour, ui::theme::shadow);
    }

    void label_pad(const Pad& pad) {
        const Spot at = place_of(pad);
        if (pad.id == handling_.target)
            draw_corners(at, pad_half, handling_.result ? ui::theme::good : ui::theme::danger);
        else if (is_partner(pad) || pad.id == handling_.selected)
            draw_corners(at, pad_half, is_partner(pad) ? ui::theme::accent : white);
        if (!pad.tower || (pad.id == handling_.held_from && handling_.carried_at)) return;
        const std::optional<Tower> merged = merge_previewed_on(pad);
        draw_level(at, merged.value_or(*pad.tower).level, merged ? ui::theme::good : ui::theme::accent);
        if (running(pad.tower->setting_up))
            draw_bar(at + above(24), 20,
                     1 - real(pad.tower->setting_up.count()) / real(scene_.rules.set_up_moved.count()),
                     ui::theme::accent);
    }

    void draw_range() {
        const std::optional<defense::PadId> pad = handling_.target ? handling_.target : handling_.selected;
        std::optional<Tower> tower = handling_.result ? handling_.result : handling_.held;
        if (!tower && pad) tower = state_.estate.pad(*pad).tower;
        if (!tower || (!pad && !handling_.carried_at)) return;
        const Spot centre =
            handling_.target || !handling_.carried_at ? place_of(*pad) : *handling_.carried_at;
        const float radius = in_voxels(reach_of(scene_.rules, *tower));
        stage_.dotted_ring(centre + Spot{0, 0.8F}, radius, 3.5F, 2, ui::theme::shadow);
        stage_.dotted_ring(centre, radius, 3.5F, 2, mixed(colour_of(tower->kind), white, 0.4F));
    }

    Stage& stage_;
    DefenseScene& scene_;
    const defense::State& state_;
    const Handling& handling_;
    std::vector<Platoon> platoons_;
    float ticks_back_;
    float seconds_;
};

}

void draw(ui::DrawList& list, DefenseScene& scene, const defense::State& state, const Handling& handling,
          Camera camera, float ticks_back) {
    const bool lively = scene.full_motion;
    Stage stage(list, lively ? camera.jolted_by(scene.effects.jolt) : camera);
    DefensePainter painter(stage, scene, state, handling, ticks_back);
    list.emplace_back(ui::Clip{camera.view});
    painter.draw_ground();
    painter.draw_things();
    if (lively) {
        draw_fireworks(stage, scene.sprites, scene.effects, 1);
        scene.field.draw_weather(stage, real(scene.clock.count()) / ticks_per_second);
    } else {
        draw_debris_and_smoke(stage, scene.sprites, scene.effects, 1);
    }
    painter.draw_labels();
    draw_captions(stage, scene.effects);
    list.emplace_back(ui::Clip{});
}

}
