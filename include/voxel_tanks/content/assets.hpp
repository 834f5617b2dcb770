#pragma once

#include "voxel_tanks/io/files.hpp"
#include "voxel_tanks/scene/common/effect_presets.hpp"
#include "voxel_tanks/sound/cues.hpp"
#include "voxel_tanks/ui/language.hpp"
#include "voxel_tanks/ui/texts.hpp"
#include "voxel_tanks/voxel/library.hpp"

namespace vt::content {

inline constexpr std::size_t largest_asset = 2'048 * io::kilobytes;

voxel::Palette parse_palette(std::string_view text);
scene::EffectPresets parse_effect_presets(std::string_view text);
ui::Texts::Strings parse_strings(std::string_view text);
std::map<sound::Effect, sound::Sequence> parse_sound_effects(std::string_view text);
sound::Sequence parse_music(std::string_view text);

void require_assets_folder(const io::Path& assets);
voxel::Library read_art(const io::Path& assets);
scene::EffectPresets read_effect_presets(const io::Path& assets);
sound::Library read_sounds(const io::Path& assets);
ui::Texts read_texts(const io::Path& assets, std::string_view language);
std::map<ui::Language, ui::Texts> read_all_texts(const io::Path& assets);

}
