#pragma once

#include "frame.hpp"

namespace vt::scene {

float seconds_shown(const DefenseScene& scene);
bool prepare_site(const DefenseFrame& frame, Camera camera, Rect window);
void draw_ground_layer(const DefenseFrame& frame);
void draw_object_layer(const DefenseFrame& frame, const std::vector<AttackerStack>& stacks);
void draw_effect_layer(const DefenseFrame& frame);
void draw_overlay_layer(const DefenseFrame& frame, const std::vector<AttackerStack>& stacks);

}
