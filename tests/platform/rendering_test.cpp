#include "voxel_tanks/platform/rendering.hpp"

#include <algorithm>

#include "support/catch.hpp"

namespace vt::test::platform_tests {

using namespace platform;

namespace {

TEST_CASE("an emulated GPU is told from a real or a virtual one by its name") {
    for (const char* name : {"llvmpipe (LLVM 15.0.6, 256 bits)", "softpipe", "GDI Generic",
                             "zink Vulkan 1.3(llvmpipe (LLVM 17.0.6, 256 bits) (MESA_LLVMPIPE))"})
        CHECK(emulates_gpu(name));
    for (const char* name :
         {"", "Mesa Intel(R) UHD Graphics 620 (KBL GT2)", "virgl",
          "AMD Radeon Graphics (renoir, LLVM 15.0.6, DRM 3.49)", "SVGA3D; build: RELEASE; LLVM;"})
        CHECK_FALSE(emulates_gpu(name));
}

TEST_CASE("a GPU is tried only where there may be one, and SDL's own choice is the last resort") {
    CHECK(renderings_to_try(true, false).front() == Rendering::hardware);
    CHECK(std::ranges::count(renderings_to_try(false, false), Rendering::hardware) == 0);
    CHECK(renderings_to_try(GENERATE(true, false), false).back() == Rendering::left_to_sdl);
}

TEST_CASE("a renderer that the user names is the only one tried") {
    CHECK(renderings_to_try(GENERATE(true, false), true) == std::vector{Rendering::left_to_sdl});
}

}
}
