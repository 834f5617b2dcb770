#pragma once

#include "scene_fixtures.hpp"
#include "support/colour_vision.hpp"
#include "voxel_tanks/core/overloaded.hpp"

namespace vt::test::scene_tests {

inline constexpr int small_tile = 5;

class FrameRecorder {
public:
    const Bitmap& render(const ui::DrawList& list) {
        before_ = std::exchange(frame_, Bitmap(view.size(), black));
        for (const ui::Drawing& drawing : list)
            std::visit(
                Overloaded{
                    [this](const ui::Fill& fill) { paint(fill.box, [&](Pixel) { return fill.colour; }); },
                    [this](const ui::Image& image) { paint(image); },
                    [this](const ui::Clip& clip) { clip_ = clip.box.value_or(view); }, [](const auto&) {}},
                drawing);
        return frame_;
    }

    int pixels_lit_up() const {
        int lit_up = 0;
        for (std::size_t index = 0; index < before_.cells().size(); ++index) {
            const double luminance = luminance_of(frame_.cells()[index]);
            lit_up += luminance > 0.7 && luminance - luminance_of(before_.cells()[index]) > 0.2 ? 1 : 0;
        }
        return lit_up;
    }

    static constexpr Rect view = camera_with(small_tile).view;

private:
    template <class Shade>
    void paint(Rect box, Shade shade) {
        const Rect shown = overlap(box, clip_);
        for (int y = shown.y; y < shown.bottom(); ++y) {
            for (int x = shown.x; x < shown.right(); ++x) {
                Colour colour = shade(Pixel{x, y} - box.corner());
                const float cover = intensity(std::exchange(colour.alpha, opaque)) / opaque;
                frame_.at(x, y) = mixed(frame_.at(x, y), colour, cover);
            }
        }
    }

    void paint(const ui::Image& image) {
        const auto [entry, is_new] = scaled_.try_emplace({image.picture, image.box.size(), image.tint});
        Bitmap& scaled = entry->second;
        if (is_new) scaled = voxel::resampled(*image.picture, image.box.size(), image.tint);
        paint(image.box, [&](Pixel at) { return faded(scaled.at(at.x, at.y), image.opacity); });
    }

    Bitmap before_;
    Bitmap frame_;
    Rect clip_ = view;
    std::map<std::tuple<Picture, Size, Colour>, Bitmap> scaled_;
};

}
