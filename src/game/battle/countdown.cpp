#include "voxel_tanks/game/battle/countdown.hpp"

#include "voxel_tanks/core/graphics/easing.hpp"
#include "voxel_tanks/ui/theme.hpp"

namespace vt::game {
namespace {

constexpr Ticks go_lasts = ticks(500ms);
constexpr int count_tiles = 4;
constexpr Size go_tiles{6, 2};
constexpr int wanted_clearance = 6;

Tile place_clear_of(const std::vector<Tile>& spots) {
    const auto merit = [&](Tile place) {
        int clearance = wanted_clearance;
        for (const Tile spot : spots)
            clearance =
                std::min(clearance, std::max(std::abs(spot.x + 1 - place.x), std::abs(spot.y + 1 - place.y)));
        return std::pair{clearance, -steps_between(place, middle_of_field)};
    };
    std::vector<Tile> places;
    for (int y = count_tiles; y <= field_tiles - count_tiles; ++y)
        for (int x = count_tiles; x <= field_tiles - count_tiles; ++x) places.push_back({x, y});
    return std::ranges::max(places, {}, merit);
}

Tile place_clear_of_starts(const battle::State& state) {
    std::vector<Tile> starts;
    std::ranges::transform(state.tanks, std::back_inserter(starts), &battle::Tank::home);
    return place_clear_of(starts);
}

ui::Text large_words(std::string words, const scene::Camera& camera, Tile place, Size extent) {
    return {.text = std::move(words),
            .box = centred_on(camera.origin + Pixel{place.x * camera.tile, place.y * camera.tile},
                              {extent.width * camera.tile, extent.height * camera.tile}),
            .size = extent.height * camera.tile,
            .colour = ui::theme::chalk,
            .shadow = ui::theme::text,
            .outlined = true};
}

}

Tile place_clear_of_tanks(const battle::State& state) {
    std::vector<Tile> spots;
    for (const battle::Tank& tank : state.tanks)
        if (tank.alive) spots.push_back(tank.tile());
    return place_clear_of(spots);
}

void draw_count(ui::DrawList& list, const scene::Camera& camera, Tile place, int count) {
    list.emplace_back(large_words(std::to_string(count), camera, place, {count_tiles, count_tiles}));
}

void draw_countdown(ui::DrawList& list, const scene::Camera& camera, const ui::Texts& texts,
                    const battle::State& state) {
    if (state.elapsed >= go_lasts) return;
    const Tile place = place_clear_of_starts(state);
    if (running(state.countdown))
        return draw_count(list, camera, place, static_cast<int>((state.countdown - one_tick) / 1s) + 1);
    ui::Text go = large_words(texts("hud.go"), camera, place, go_tiles);
    go.colour = ui::theme::accent;
    go.opacity = 1 - ease::in_quad(share_of(state.elapsed, go_lasts));
    list.emplace_back(std::move(go));
}

}
