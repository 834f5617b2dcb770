#pragma once

#include <span>
#include <tuple>

#include "draw_command.hpp"
#include "frame_cache.hpp"
#include "voxel_tanks/platform/typesetter.hpp"

namespace vt::platform {

class DrawCommandBuilder {
public:
    explicit DrawCommandBuilder(const std::filesystem::path& assets);

    std::span<const DrawCommand> commands_for(const ui::DrawList& list, Rect window);
    std::size_t pictures_kept() const { return images_.size() + texts_.size() + icons_.size(); }
    Typesetter& typesetter() { return typesetter_; }

private:
    void add(const ui::Fill& fill);
    void add(const ui::Image& image);
    void add(const ui::Text& text);
    void add(const ui::Icon& icon);
    void add(const ui::Clip& clip);
    void add_copy(const Picture& picture, Pixel corner, Colour tint, ui::Blend blend = ui::Blend::over);
    Bitmap rasterised(ui::Symbol symbol, int side) const;

    struct SetText {
        Picture picture;
        Pixel offset;
    };

    Typesetter typesetter_;
    std::vector<std::string> icon_sources_;
    FrameCache<std::tuple<const Bitmap*, Size, Colour>, Picture> images_;
    FrameCache<std::tuple<std::string, Size, int, Colour, Colour, ui::Align, bool, bool, ui::Typeface>,
               SetText>
        texts_;
    FrameCache<std::tuple<ui::Symbol, int, Colour>, Picture> icons_;
    Rect window_;
    Rect clip_;
    std::vector<DrawCommand> commands_;
    std::vector<DrawCommand> commands_on_screen_;
};

}
