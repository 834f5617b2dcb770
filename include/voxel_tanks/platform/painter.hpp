#pragma once

#include <filesystem>
#include <memory>

#include "voxel_tanks/platform/typesetter.hpp"
#include "voxel_tanks/platform/window.hpp"

namespace vt::platform {

class Painter {
public:
    Painter(const Window& window, const std::filesystem::path& assets);
    ~Painter();
    Painter(const Painter&) = delete;
    Painter& operator=(const Painter&) = delete;

    void paint(const ui::DrawList& list);
    Bitmap snapshot() const;
    void present();
    void invalidate();
    void forget_textures();
    std::size_t pictures_kept() const;
    Typesetter& typesetter();

private:
    struct Implementation;

    const Window& window_;
    Size painted_size_;
    std::unique_ptr<Implementation> implementation_;
};

}
