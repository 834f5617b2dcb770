#pragma once

#include "voxel_tanks/sound/cues.hpp"
#include "voxel_tanks/storage/files.hpp"
#include "voxel_tanks/ui/texts.hpp"
#include "voxel_tanks/voxel/model.hpp"

namespace vt::storage {

inline constexpr std::size_t largest_asset = 2'048 * kilobytes;

voxel::Library read_art(const Path& assets);
sound::Library read_sounds(const Path& assets);
ui::Texts read_texts(const Path& assets, std::string_view language);

}
