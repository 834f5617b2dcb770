#pragma once

#include "voxel_tanks/battle/map.hpp"
#include "voxel_tanks/ui/form.hpp"

namespace vt::screens::map_editor {

class Thumbnail {
public:
    void add_to(ui::Form& form, Rect box, const battle::Map& map, Colour tint = white);

private:
    battle::Map map_;
    Picture picture_;
};

}
