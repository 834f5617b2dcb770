#define SDL_MAIN_HANDLED

#include <iostream>
#include <span>

#include <SDL_image.h>

#include "voxel_tanks/scene/common/app_icon.hpp"
#include "voxel_tanks/content/assets.hpp"

namespace {

bool save(vt::Bitmap icon, const std::string& file) {
    const std::unique_ptr<SDL_Surface, decltype(&SDL_FreeSurface)> surface(
        SDL_CreateRGBSurfaceWithFormatFrom(icon.cells().data(), icon.width(), icon.height(), 32,
                                           static_cast<int>(icon.row(0).size_bytes()),
                                           SDL_PIXELFORMAT_BGRA32),
        SDL_FreeSurface);
    return IMG_SavePNG(surface.get(), file.c_str()) == 0;
}

}

int main(int count, char** arguments) try {
    const vt::voxel::Library art = vt::content::read_art("assets");
    for (const std::string side : std::span(arguments, count).subspan(1))
        if (!save(vt::scene::app_icon(art, std::stoi(side)), "cmake/icons/" + side + ".png"))
            throw std::runtime_error(IMG_GetError());
} catch (const std::exception& problem) {
    std::cerr << "draw_icons: " << problem.what() << '\n';
    return 1;
}
