#include <map>

#include "staging.hpp"
#include "support/catch.hpp"
#include "support/colour_vision.hpp"
#include "voxel_tanks/core/overloaded.hpp"
#include "voxel_tanks/scene/battle_sounds.hpp"

using namespace vt;
using namespace vt::scene;
using namespace vt::test;

namespace {

constexpr int small_tile = 5;

class Film {
public:
    const Bitmap& shoot(const ui::DrawList& list) {
        before_ = std::exchange(frame_, Bitmap(view.size(), black));
        for (const ui::Drawing& drawing : list)
            std::visit(
                Overloaded{
                    [this](const ui::Fill& fill) { paint(fill.box, [&](Pixel) { return fill.colour; }); },
                    [this](const ui::Image& image) { paint(image); },
                    [this](const ui::Clip& clip) { clip_ = clip.box.value_or(view); }, [](const auto&) {}},
                drawing);
        return frame_;
    }

    int pixels_lit_up() const {
        int lit_up = 0;
        for (std::size_t index = 0; index < before_.cells().size(); ++index) {
            const double luminance = luminance_of(frame_.cells()[index]);
            lit_up += luminance > 0.7 && luminance - luminance_of(before_.cells()[index]) > 0.2 ? 1 : 0;
        }
        return lit_up;
    }

    static constexpr Rect view = camera_with(small_tile).view;

private:
    template <class Shade>
    void paint(Rect box, Shade shade) {
        const Rect shown = overlap(box, clip_);
        for (int y = shown.y; y < shown.bottom(); ++y) {
            for (int x = shown.x; x < shown.right(); ++x) {
                Colour colour = shade(Pixel{x, y} - box.corner());
                const float cover = level(std::exchange(colour.alpha, opaque)) / opaque;
                frame_.at(x, y) = mixed(frame_.at(x, y), colour, cover);
            }
        }
    }

    void paint(const ui::Image& image) {
        const auto [entry, is_new] = scaled_.try_emplace({image.picture, image.box.size(), image.tint});
        Bitmap& scaled = entry->second;
        if (is_new) scaled = voxel::resampled(*image.picture, image.box.size(), image.tint);
        paint(image.box, [&](Pixel at) { return faded(scaled.at(at.x, at.y), image.opacity); });
    }

    Bitmap before_;
    Bitmap frame_;
    Rect clip_ = view;
    std::map<std::tuple<Picture, Size, Colour>, Bitmap> scaled_;
};

struct Commotion {
    bool shook = false;
    bool glowed = false;
    int most_pixels_lit_up = 0;
};

template <class Staged>
Commotion watch(Staged& staged, Ticks time) {
    Commotion seen;
    Film film;
    film.shoot(staged.picture(small_tile));
    for (; running(time); count_down(time)) {
        staged.play({}, one_tick);
        const ui::DrawList list = staged.picture(small_tile);
        const std::vector<ui::Image> images = all_in<ui::Image>(list);
        film.shoot(list);
        seen.shook =
            seen.shook || all_in<ui::Clip>(list).size() > 2 || images.front().box.corner() != Pixel{};
        seen.glowed = seen.glowed || std::ranges::count(images, ui::Blend::add, &ui::Image::blend) > 0;
        seen.most_pixels_lit_up = std::max(seen.most_pixels_lit_up, film.pixels_lit_up());
    }
    return seen;
}

void check_is_lively(const Commotion& seen, bool lively) {
    CAPTURE(lively, seen.most_pixels_lit_up);
    CHECK(seen.shook == lively);
    CHECK(seen.glowed == lively);
    CHECK((seen.most_pixels_lit_up > 2 * small_tile * small_tile) == lively);
}

template <class Staged>
bool moves_by_itself(Staged& staged) {
    Film film;
    const Bitmap first = film.shoot(staged.picture(small_tile));
    for (int look = 0; look < 12; ++look) {
        staged.scene.clock += Ticks{7};
        if (film.shoot(staged.picture(small_tile)) != first) return true;
    }
    return false;
}

}

TEST_CASE("reduced motion takes every shake, glow and flash out of a battle") {
    const bool lively = GENERATE(true, false);
    StagedBattle staged(
        {"", "", "", "", "..P.......#.E", "..........#..", "", "", "", "..E.......@", "..........@"});
    staged.scene.presentation.full_motion = lively;
    give_explosives(staged.battle.player(), 3);
    staged.battle.commands[2] = shoot(Direction::right);
    staged.play(shoot(Direction::right), one_tick);
    check_is_lively(watch(staged, 1s), lively);
    CHECK_FALSE(staged.battle.enemy().alive);
}

TEST_CASE("reduced motion takes every shake, glow and flash out of a defense") {
    const bool lively = GENERATE(true, false);
    StagedDefense staged(6);
    staged.scene.full_motion = lively;
    staged.arm_every_pad(4);
    staged.state.estate.gold = 100'000;
    staged.play({defense::StartWave{}}, 1s);
    while (staged.state.kills == 0) staged.play({}, one_tick);
    staged.play(
        {defense::BuyTwin{std::ranges::find(staged.state.estate.pads, false, &defense::Pad::buried)->id}},
        one_tick);
    animate(staged.scene, staged.state, {defense::BaseHit{1}});
    check_is_lively(watch(staged, 2s), lively);
}

TEST_CASE("with reduced motion nothing pulses, blinks or twinkles while the game stands still") {
    const bool lively = GENERATE(true, false);
    StagedBattle battle({"", "", "..P...C..~~~~", ".........~~~~", ".........~~~~", "..E"}, Land::ruins);
    battle.scene.presentation.full_motion = lively;
    battle.battle.player().shield = Ticks{30};
    battle.battle.enemy().wind_up = Ticks{5};
    CHECK(moves_by_itself(battle) == lively);

    StagedDefense defense(1);
    defense.scene.full_motion = lively;
    defense.handling = {.cursor = defense::PadId{}, .held = defense::Tower{}};
    CHECK(moves_by_itself(defense) == lively);
}

TEST_CASE("a shake bares no dark strip at the edge of the field") {
    StagedBattle staged({"", "", "", "", "....P...E"}, Land::snow);
    staged.scene.effects.jolt = GENERATE(Spot{4, 4}, Spot{-4, -4});
    Film film;
    const Bitmap& frame = film.shoot(staged.picture(small_tile));
    const int last = Film::view.width - 1;
    for (const Pixel edge : {Pixel{0, 0}, Pixel{0, 90}, Pixel{90, 0}, Pixel{last, 90}, Pixel{90, last}})
        CHECK(luminance_of(frame.at(edge.x, edge.y)) > 0.3);
}

TEST_CASE("what is heard on the battlefield is also seen, even with reduced motion") {
    const Point at = hull_centre({12, 12});
    const TankId enemy{1};
    const Events events{ShellFired{first_player, hull_centre({4, 4}), Direction::up, 0},
                        ShellStopped{.at = at, .by = Surface::edge},
                        ShellStopped{.at = at, .by = Surface::solid_wall},
                        ShellStopped{.at = at, .by = Surface::breakable_wall},
                        ShellStopped{.at = at, .by = Surface::armour},
                        ShellStopped{.at = at, .by = Surface::shield},
                        ShellStopped{.at = at, .by = Surface::shell},
                        WallHit{{12, 12}, 0},
                        Blasted{at, 2},
                        CrateCollected{first_player, at},
                        CrateCollected{enemy, at},
                        TankDestroyed{enemy, first_player, at, 100},
                        TankDestroyed{first_player, enemy, at, 0}};
    StagedBattle staged({"", "", "", "", "....P"});
    staged.scene.presentation.full_motion = false;
    Film film;
    for (const Event& event : events) {
        CAPTURE(event.index());
        CHECK(cue_for(staged.battle.state, event));
        staged.play({}, 17s);
        const Bitmap before = film.shoot(staged.picture(small_tile));
        staged.play({}, one_tick);
        REQUIRE((film.shoot(staged.picture(small_tile)) == before));
        animate(staged.scene, staged.battle.state, {event});
        CHECK((film.shoot(staged.picture(small_tile)) != before));
    }
}

TEST_CASE("what is heard in a defense is also seen, even with reduced motion") {
    using enum defense::TowerKind;
    const Point at = hull_centre({12, 12});
    const defense::PadId pad{};
    const defense::Events events{defense::TowerFired{pad, cannon, at}, defense::TowerFired{pad, gatling, at},
                                 defense::TowerFired{pad, mortar, at}, defense::TowerFired{pad, frost, at},
                                 defense::AttackerKilled{{}, at},      defense::BaseHit{1},
                                 defense::WaveCleared{1, 20},          defense::GameOver{}};
    StagedDefense staged(1);
    staged.scene.full_motion = false;
    for (const defense::Event& event : events) {
        CAPTURE(event.index());
        CHECK(cue_for(staged.state, event));
        staged.play({}, 3s);
        const std::size_t drawings = staged.picture().size();
        animate(staged.scene, staged.state, {event});
        CHECK(staged.picture().size() > drawings);
    }
}
