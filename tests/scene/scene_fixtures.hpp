#pragma once

#include <set>

#include "support/drawn_battle.hpp"
#include "support/folders.hpp"
#include "voxel_tanks/content/assets.hpp"
#include "voxel_tanks/defense/step.hpp"
#include "voxel_tanks/scene/battle/battle_scene.hpp"
#include "voxel_tanks/scene/defense/defense_scene.hpp"
#include "voxel_tanks/voxel/model_text.hpp"
#include "voxel_tanks/voxel/resample.hpp"

namespace vt::test::scene_tests {

using namespace battles;

inline const voxel::Library& art() {
    static const voxel::Library library = content::read_art(project_path("assets"));
    return library;
}

inline const scene::EffectPresets& effect_presets() {
    static const scene::EffectPresets presets = content::read_effect_presets(project_path("assets"));
    return presets;
}

constexpr scene::Camera camera_with(int tile) {
    return {.view = {0, 0, tile * field_tiles, tile * field_tiles}, .tile = tile};
}

template <class Draw>
ui::DrawList once_baked(scene::Sprites& sprites, Draw draw) {
    constexpr int frames_to_fade_in = 10;
    ui::DrawList list;
    for (int frames_left = 1; frames_left > 0; --frames_left) {
        list.clear();
        draw(list);
        if (sprites.baking_queue().is_busy()) frames_left = frames_to_fade_in;
        sprites.baking_queue().finish();
    }
    return list;
}

template <class Kind>
std::vector<Kind> all_in(const ui::DrawList& list) {
    std::vector<Kind> found;
    for (const ui::Drawing& drawing : list)
        if (const auto* wanted = std::get_if<Kind>(&drawing)) found.push_back(*wanted);
    return found;
}

inline std::string text_in(const ui::DrawList& list) {
    std::string written;
    for (const ui::Text& text : all_in<ui::Text>(list)) written += text.text;
    return written;
}

inline Bitmap centred(const voxel::Sprite& sprite, int side) {
    Bitmap bitmap({side, side});
    voxel::overlay(bitmap, *sprite.picture, Pixel{side / 2, side / 2} - sprite.origin);
    return bitmap;
}

inline int outline_difference(const Bitmap& one, const Bitmap& other) {
    int differing = 0;
    for (std::size_t index = 0; index < one.cells().size(); ++index)
        differing += (one.cells()[index].alpha > 127) != (other.cells()[index].alpha > 127) ? 1 : 0;
    return differing;
}

struct BattleSceneFixture {
    explicit BattleSceneFixture(const Drawing& rows, scene::Biome biome = scene::Biome::meadow)
        : battle(rows), scene(scene_for(sprites, effect_presets(), battle.state, battle.rules, biome)) {}

    void play(const TankCommand& command, Ticks time) {
        for (; running(time); count_down(time)) {
            battle.tick(command);
            animate(scene, battle.state, std::exchange(battle.events, {}));
        }
    }

    ui::DrawList picture(int tile = 30) {
        const scene::Camera camera = camera_with(tile);
        return once_baked(
            sprites, [&](ui::DrawList& list) { draw(list, scene, battle.state, camera.view, camera, 1); });
    }

    std::set<Picture> pictures_over(Pixel pixel) {
        std::set<Picture> found;
        for (const ui::Image& image : all_in<ui::Image>(picture()))
            if (image.box.holds(pixel)) found.insert(image.picture);
        return found;
    }

    scene::Sprites sprites{art()};
    DrawnBattle battle;
    scene::BattleScene scene;
};

struct DefenseSceneFixture {
    explicit DefenseSceneFixture(int wave)
        : state(new_game({.seed = 3, .first_wave = wave}, rules, defense::generate_board(3))),
          scene(scene_for(sprites, effect_presets(), state, rules, 3)) {}

    void arm_every_pad(int level) {
        for (defense::Pad& pad : state.build_state.pads)
            if (!pad.buried) pad.tower = {every<defense::TowerKind>()[index_of(pad.id) % 4], level};
    }

    void play(const defense::Commands& commands, Ticks time) {
        animate(scene, state, step(state, rules, commands));
        for (count_down(time); running(time); count_down(time)) animate(scene, state, step(state, rules, {}));
    }

    ui::DrawList picture(int tile = 30) {
        const scene::Camera camera = camera_with(tile);
        return once_baked(sprites, [&](ui::DrawList& list) {
            draw(list, scene, state, placement, camera.view, camera, 0);
        });
    }

    scene::Sprites sprites{art()};
    defense::Rules rules;
    defense::State state;
    scene::DefenseScene scene;
    scene::PlacementState placement;
};

}
