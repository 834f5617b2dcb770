#pragma once

#include "voxel_tanks/sound/cues.hpp"
#include "voxel_tanks/storage/files.hpp"
#include "voxel_tanks/ui/texts.hpp"
#include "voxel_tanks/voxel/model.hpp"

namespace vt::storage {

inline constexpr std::size_t largest_asset = 2'048 * kilobytes;

voxel::Palette parse_palette(std::string_view text);
ui::Texts::Phrases parse_phrases(std::string_view text);
std::map<sound::Effect, sound::Tune> parse_effects(std::string_view text);
sound::Tune parse_music(std::string_view text);

voxel::Library read_art(const Path& assets);
sound::Library read_sounds(const Path& assets);
ui::Texts read_texts(const Path& assets, std::string_view language);

}
