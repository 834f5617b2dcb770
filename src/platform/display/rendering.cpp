#include "voxel_tanks/platform/rendering.hpp"

#include <algorithm>
#include <array>

namespace vt::platform {

std::vector<Rendering> renderings_to_try(bool may_have_gpu, bool user_named_a_renderer) {
    using enum Rendering;
    if (user_named_a_renderer) return {left_to_sdl};
    // Wayland has no plain framebuffer, so there even the software renderer needs OpenGL.
    std::vector renderings{software, software_through_opengl, left_to_sdl};
    if (may_have_gpu) renderings.insert(renderings.begin(), hardware);
    return renderings;
}

bool emulates_gpu(std::string_view opengl_renderer) {
    // A virtual GPU's name can mention LLVM too, as "SVGA3D; build: RELEASE; LLVM;" does.
    constexpr std::array emulators{"llvmpipe", "softpipe", "Software Rasterizer", "SwiftShader",
                                   "GDI Generic"};
    return std::ranges::any_of(
        emulators, [&](const char* name) { return opengl_renderer.find(name) != std::string_view::npos; });
}

}
