#include "draw_command_builder.hpp"

#include <SDL_image.h>
#include <fmt/format.h>

#include "voxel_tanks/core/bad_input.hpp"
#include "voxel_tanks/voxel/resample.hpp"

namespace vt::platform {
namespace {

constexpr int smallest_icon = 12;
constexpr int icon_step = 6;
constexpr int frames_kept_unused = 150;
constexpr int frames_text_is_kept = 4;

}

DrawCommandBuilder::DrawCommandBuilder(SDL_Renderer& renderer, const std::filesystem::path& assets)
    : renderer_(renderer), typesetter_(assets / "fonts") {
    for (const ui::Symbol symbol : every<ui::Symbol>())
        icon_sources_.push_back(read_asset(assets / "icons" / fmt::format("{}.svg", name_of(symbol))));
}

std::span<const DrawCommand> DrawCommandBuilder::commands_for(const ui::DrawList& list, Rect window) {
    const int frames_kept = window == window_ ? frames_kept_unused : 0;
    images_.drop_unused_for(frames_kept);
    texts_.drop_unused_for(std::min(frames_kept, frames_text_is_kept));
    icons_.drop_unused_for(frames_kept);
    clip_ = window_ = window;
    commands_.clear();
    for (const ui::Drawing& drawing : list) std::visit([this](const auto& shape) { add(shape); }, drawing);
    return commands_;
}

void DrawCommandBuilder::forget_textures() {
    images_.clear();
    texts_.clear();
    icons_.clear();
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
    const CachedTexture& cached = images_.get({image.picture.get(), image.box.size(), image.tint}, [&] {
        CachedTexture made = upload(voxel::resampled(*image.picture, image.box.size(), image.tint));
        made.source = image.picture;
        if (image.blend == ui::Blend::add) SDL_SetTextureBlendMode(made.texture.get(), SDL_BLENDMODE_ADD);
        return made;
    });
    add_copy(cached, image.box.corner(), image.opacity);
}

void DrawCommandBuilder::add(const ui::Text& text) {
    if (text.text.empty()) return;
    const CachedTexture& cached = texts_.get({text.text, text.box.size(), text.size, text.colour, text.shadow,
                                              text.align, text.outlined, text.enlarged, text.typeface},
                                             [&] {
                                                 const TextBitmap rendered = typesetter_.render(text);
                                                 CachedTexture made = upload(rendered.bitmap);
                                                 made.offset = rendered.corner - text.box.corner();
                                                 return made;
                                             });
    add_copy(cached, text.box.corner() + cached.offset, text.opacity);
}

void DrawCommandBuilder::add(const ui::Icon& icon) {
    const int side = std::max(
        smallest_icon, (std::min(icon.box.width, icon.box.height) + icon_step / 3) / icon_step * icon_step);
    const CachedTexture& cached = icons_.get({icon.symbol, side, icon.colour}, [&] {
        return upload(voxel::resampled(rasterised(icon.symbol, side), {side, side}, icon.colour));
    });
    add_copy(cached, centred_on(icon.box.centre(), cached.size).corner(), 1);
}

void DrawCommandBuilder::add_copy(const CachedTexture& cached, Pixel corner, float opacity) {
    if (const Rect box = overlap({corner.x, corner.y, cached.size.width, cached.size.height}, clip_);
        box.has_area())
        commands_.push_back({box, corner, cached.texture.get(), cached.serial, faded(white, opacity)});
}

CachedTexture DrawCommandBuilder::upload(const Bitmap& bitmap) {
    return {.texture = texture_of(renderer_, bitmap), .serial = ++uploads_, .size = bitmap.size()};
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
