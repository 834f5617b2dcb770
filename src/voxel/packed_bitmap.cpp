#include "voxel_tanks/voxel/packed_bitmap.hpp"

namespace vt::voxel {

PackedBitmap::PackedBitmap(const Bitmap& bitmap) : size_(bitmap.size()), starts_run_(bitmap.cells().size()) {
    std::vector<Colour> colours;
    colours.reserve(bitmap.cells().size());
    auto starts_run = starts_run_.begin();
    for (const Colour pixel : bitmap.cells()) {
        const Colour colour = pixel.alpha == 0 ? Colour{} : pixel;
        if (colours.empty() || colour != colours.back()) {
            colours.push_back(colour);
            *starts_run = true;
        }
        ++starts_run;
    }
    run_colours_.assign(colours.begin(), colours.end());
}

Bitmap PackedBitmap::unpacked() const {
    Bitmap bitmap(size_);
    auto starts_run = starts_run_.begin();
    std::size_t runs = 0;
    for (Colour& pixel : bitmap.cells()) {
        runs += *starts_run++ ? 1 : 0;
        pixel = run_colours_[runs - 1];
    }
    return bitmap;
}

}
