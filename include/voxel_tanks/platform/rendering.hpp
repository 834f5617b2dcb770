#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

namespace vt::platform {

enum class Rendering : std::uint8_t { hardware, software, software_through_opengl, left_to_sdl };

std::vector<Rendering> renderings_to_try(bool may_have_gpu, bool user_named_a_renderer);
bool emulates_gpu(std::string_view opengl_renderer);

}
