#pragma once

#include "voxel_tanks/ui/layout.hpp"

namespace vt::ui {

Element scrolling_list(ScrollPosition& position, const ListShape& shape, Gap gap,
                       std::function<Element(int)> item);

}
