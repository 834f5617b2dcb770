#pragma once

#include <functional>

#include "voxel_tanks/profile/maps/map_store.hpp"
#include "voxel_tanks/profile/profile.hpp"
#include "voxel_tanks/scene/common/effect_presets.hpp"
#include "voxel_tanks/scene/common/sprites.hpp"
#include "voxel_tanks/ui/texts.hpp"

namespace vt::game {

struct Services {
    const ui::Texts& texts;
    scene::Sprites& sprites;
    const scene::EffectPresets& effects;
    profile::Profile& profile;
    profile::MapStore& maps;
    Random entropy;
    std::function<std::string()> today;
    std::function<std::string(const std::string&)> label_on_key;
    std::function<std::string()> text_in_clipboard;
    ui::Language language = ui::Language::en;

    const profile::Settings& settings() const { return profile.settings(); }
};

}
