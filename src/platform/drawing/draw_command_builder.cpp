#include "draw_command_builder.hpp"

#include <SDL_image.h>
#include <fmt/format.h>

#include "../sdl.hpp"
#include "voxel_tanks/core/bad_input.hpp"
#include "voxel_tanks/voxel/resample.hpp"

namespace vt::platform {
namespace {

constexpr int smallest_icon = 12;
constexpr int icon_step = 6;
constexpr int frames_text_is_kept = 4;
constexpr std::size_t idle_image_bytes = 700'000;

}

DrawCommandBuilder::DrawCommandBuilder(const std::filesystem::path& assets) : typesetter_(assets / "fonts") {
    for (const ui::Symbol symbol : every<ui::Symbol>())
        icon_sources_.push_back(read_asset(assets / "icons" / fmt::format("{}.svg", name_of(symbol))));
}

std::span<const DrawCommand> DrawCommandBuilder::commands_for(const ui::DrawList& list, Rect window) {
    const int frames_kept = window == window_ ? frames_kept_unused : 0;
    std::swap(commands_, commands_on_screen_);
    images_.drop_unused_for(frames_kept);
    images_.drop_idle_beyond(idle_image_bytes,
                             [](const Picture& picture) { return picture->cells().size_bytes(); });
    texts_.drop_unused_for(std::min(frames_kept, frames_text_is_kept));
    icons_.drop_unused_for(frames_kept);
    clip_ = window_ = window;
    commands_.clear();
    for (const ui::Drawing& drawing : list) std::visit([this](const auto& shape) { add(shape); }, drawing);
    return commands_;
}

void DrawCommandBuilder::add(const ui::Clip& clip) {
    clip_ = overlap(window_, clip.box.value_or(window_));
}

void DrawCommandBuilder::add(const ui::Fill& fill) {
    if (const Rect box = overlap(fill.box, clip_); box.has_area())
        commands_.push_back({.box = box, .colour = fill.colour});
}

void DrawCommandBuilder::add(const ui::Image& image) {
    if (!overlap(image.box, clip_).has_area()) return;
    const bool is_light = image.blend == ui::Blend::add;
    const Colour baked_tint = is_light ? white : image.tint;
    const Colour live_tint = faded(is_light ? image.tint : white, image.opacity);
    if (image.box.size() == image.picture->size() && baked_tint == white)
        return add_copy(image.picture, image.box.corner(), live_tint, image.blend);
    const auto resample = [&] {
        return picture_of(voxel::resampled(*image.picture, image.box.size(), baked_tint));
    };
    add_copy(images_.get({image.picture.get(), image.box.size(), baked_tint}, resample, image.picture),
             image.box.corner(), live_tint, image.blend);
}

void DrawCommandBuilder::add(const ui::Text& text) {
    if (text.text.empty()) return;
    const auto typeset = [&] {
        TextBitmap rendered = typesetter_.render(text);
        return SetText{picture_of(std::move(rendered.bitmap)), rendered.corner - text.box.corner()};
    };
    const SetText& set = texts_.get({text.text, text.box.size(), text.size, text.colour, text.shadow,
                                     text.align, text.outlined, text.enlarged, text.typeface},
                                    typeset);
    add_copy(set.picture, text.box.corner() + set.offset, faded(white, text.opacity));
}

void DrawCommandBuilder::add(const ui::Icon& icon) {
    const int side = std::max(
        smallest_icon, (std::min(icon.box.width, icon.box.height) + icon_step / 3) / icon_step * icon_step);
    const Picture& picture = icons_.get({icon.symbol, side, icon.colour}, [&] {
        return picture_of(voxel::resampled(rasterised(icon.symbol, side), {side, side}, icon.colour));
    });
    add_copy(picture, centred_on(icon.box.centre(), picture->size()).corner(), white);
}

void DrawCommandBuilder::add_copy(const Picture& picture, Pixel corner, Colour tint, ui::Blend blend) {
    if (const Rect box = overlap({corner.x, corner.y, picture->width(), picture->height()}, clip_);
        box.has_area())
        commands_.push_back({box, corner, picture, tint, blend});
}

Bitmap DrawCommandBuilder::rasterised(ui::Symbol symbol, [[maybe_unused]] int side) const {
    SDL_RWops* stream = stream_of(icon_sources_[index_of(symbol)]);
#if SDL_IMAGE_VERSION_ATLEAST(2, 6, 0)
    const Surface surface(IMG_LoadSizedSVG_RW(stream, side, side));
#else
    const Surface surface(IMG_LoadSVG_RW(stream));
#endif
    if (stream != nullptr) SDL_RWclose(stream);
    if (!surface)
        throw BadInput(fmt::format("the asset icons/{}.svg is not an SVG picture", name_of(symbol)));
    return bitmap_of(*surface);
}

}
