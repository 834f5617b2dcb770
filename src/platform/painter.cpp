#include "voxel_tanks/platform/painter.hpp"

#include <tuple>

#include <SDL_image.h>
#include <fmt/core.h>

#include "texture_cache.hpp"
#include "voxel_tanks/core/bad_input.hpp"
#include "voxel_tanks/voxel/resample.hpp"

namespace vt::platform {
namespace {

constexpr int icon_grid = 12;

}

class Painter::Brushes {
public:
    Brushes(SDL_Renderer& renderer, const std::filesystem::path& assets)
        : typesetter(assets / "fonts" / "PressStart2P-Regular.ttf"), renderer_(renderer) {
        for (const ui::Symbol symbol : every<ui::Symbol>())
            icon_sources_.push_back(read_asset(assets / "icons" / fmt::format("{}.svg", name_of(symbol))));
    }

    void operator()(const ui::Fill& fill) {
        const SDL_Rect box = sdl_rect(fill.box);
        SDL_SetRenderDrawBlendMode(&renderer_,
                                   fill.colour.alpha == opaque ? SDL_BLENDMODE_NONE : SDL_BLENDMODE_BLEND);
        SDL_SetRenderDrawColor(&renderer_, fill.colour.red, fill.colour.green, fill.colour.blue,
                               fill.colour.alpha);
        if (box.w > 0 && box.h > 0) SDL_RenderFillRect(&renderer_, &box);
    }

    void operator()(const ui::Clip& clip) {
        const SDL_Rect box = sdl_rect(clip.box.value_or(Rect{}));
        SDL_RenderSetClipRect(&renderer_, clip.box ? &box : nullptr);
    }

    void operator()(const ui::Image& image) {
        if (image.box.width <= 0 || image.box.height <= 0) return;
        const CachedTexture& cached = images.get({image.picture.get(), image.box.size(), image.tint}, [&] {
            CachedTexture made = upload(voxel::resampled(*image.picture, image.box.size(), image.tint));
            made.source = image.picture;
            if (image.blend == ui::Blend::add) SDL_SetTextureBlendMode(made.texture.get(), SDL_BLENDMODE_ADD);
            return made;
        });
        copy(cached, image.box.corner(), image.opacity);
    }

    void operator()(const ui::Text& text) {
        if (text.text.empty()) return;
        const CachedTexture& cached = texts.get(
            {text.text, text.box.size(), text.size, text.colour, text.shadow, text.align, text.outlined},
            [&] {
                const Lettering lettering = typesetter.letter(text);
                CachedTexture made = upload(lettering.bitmap);
                made.ink = lettering.ink;
                return made;
            });
        const Pixel spare{text.box.width - cached.ink.width, text.box.height - cached.ink.height};
        copy(cached,
             text.box.corner() + Pixel{spare.x * static_cast<int>(text.align) / 2, spare.y / 2} -
                 cached.ink.corner(),
             text.opacity);
    }

    void operator()(const ui::Icon& icon) {
        const int side =
            std::max(1, (std::min(icon.box.width, icon.box.height) + icon_grid / 3) / icon_grid) * icon_grid;
        const CachedTexture& cached = icons.get({icon.symbol, side, icon.colour}, [&] {
            return upload(voxel::resampled(rasterised(icon.symbol, side), {side, side}, icon.colour));
        });
        copy(cached, centred_on(icon.box.centre(), cached.size).corner(), 1);
    }

    template <class Visit>
    void for_each_cache(Visit visit) {
        visit(images);
        visit(texts);
        visit(icons);
    }

    Typesetter typesetter;
    TextureCache<std::tuple<const Bitmap*, Size, Colour>> images;
    TextureCache<std::tuple<std::string, Size, int, Colour, Colour, ui::Align, bool>> texts;
    TextureCache<std::tuple<ui::Symbol, int, Colour>> icons;

private:
    CachedTexture upload(const Bitmap& bitmap) {
        return {.texture = texture_of(renderer_, bitmap), .size = bitmap.size()};
    }

    Bitmap rasterised(ui::Symbol symbol, int side) const {
        SDL_RWops* stream = stream_of(icon_sources_[index_of(symbol)]);
#if SDL_IMAGE_VERSION_ATLEAST(2, 6, 0)
        const Surface surface(IMG_LoadSizedSVG_RW(stream, side, side));
#else
        std::ignore = side;
        const Surface surface(IMG_LoadSVG_RW(stream));
#endif
        if (stream != nullptr) SDL_RWclose(stream);
        if (!surface)
            throw BadInput(fmt::format("the asset icons/{}.svg is not an SVG picture", name_of(symbol)));
        return bitmap_of(*surface);
    }

    void copy(const CachedTexture& cached, Pixel corner, float opacity) {
        const SDL_Rect box{corner.x, corner.y, cached.size.width, cached.size.height};
        SDL_SetTextureAlphaMod(cached.texture.get(), channel(opacity * opaque));
        SDL_RenderCopy(&renderer_, cached.texture.get(), nullptr, &box);
    }

    SDL_Renderer& renderer_;
    std::vector<std::string> icon_sources_;
};

Painter::Painter(const Window& window, const std::filesystem::path& assets)
    : window_(window), brushes_(std::make_unique<Brushes>(window.renderer(), assets)) {}

Painter::~Painter() = default;

void Painter::paint(const ui::DrawList& list) {
    if (const Size size = window_.viewport().size; std::exchange(painted_size_, size) != size)
        forget_textures();
    brushes_->for_each_cache([](auto& cache) { cache.end_frame(); });
    for (const ui::Drawing& drawing : list) std::visit(*brushes_, drawing);
}

Bitmap Painter::snapshot() const {
    Bitmap bitmap(painted_size_);
    SDL_RenderReadPixels(&window_.renderer(), nullptr, SDL_PIXELFORMAT_BGRA32, bitmap.cells().data(),
                         bitmap.width() * static_cast<int>(sizeof(Colour)));
    return bitmap;
}

void Painter::present() {
    SDL_RenderPresent(&window_.renderer());
}

void Painter::forget_textures() {
    brushes_->for_each_cache([](auto& cache) { cache.clear(); });
}

std::size_t Painter::textures_kept() const {
    std::size_t count = 0;
    brushes_->for_each_cache([&](const auto& cache) { count += cache.size(); });
    return count;
}

Typesetter& Painter::typesetter() {
    return brushes_->typesetter;
}

}
