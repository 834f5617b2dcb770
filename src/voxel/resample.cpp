#include "voxel_tanks/voxel/resample.hpp"

#include <cstdint>

namespace vt::voxel {
namespace {

using Channels = std::uint64_t;

constexpr Channels each_channel = 0x0001'0001'0001'0001;
constexpr int whole_share = 256;

struct Span {
    int first;
    int last;
    int from;
    int length;
    int cell;

    Channels share_of(int index) const {
        return static_cast<Channels>(share_before(index + 1) - share_before(index));
    }
    int share_before(int index) const {
        return std::clamp(index * cell - from, 0, length) * whole_share / length;
    }
};

Span span_under(int target, int target_length, int source_length) {
    const int from = target * source_length;
    return {from / target_length, (from + source_length - 1) / target_length, from, source_length,
            target_length};
}

Channels normalised(Channels weighted) {
    return (weighted + each_channel * (whole_share / 2)) >> 8U & each_channel * opaque;
}

Channels premultiplied(Colour colour) {
    const Channels colours =
        Channels{colour.blue} | Channels{colour.green} << 16U | Channels{colour.red} << 32U;
    return (colour.alpha == opaque ? colours : normalised(colours * (colour.alpha + 1U))) |
           Channels{colour.alpha} << 48U;
}

Colour colour_from(Channels channels) {
    const auto alpha = static_cast<std::uint8_t>(channels >> 48U);
    const auto component = [&](unsigned shift) {
        const auto value = static_cast<std::uint8_t>(channels >> shift);
        return alpha == opaque || alpha == 0
                   ? value
                   : static_cast<std::uint8_t>(std::min<int>(opaque, value * opaque / alpha));
    };
    return {component(0), component(16), component(32), alpha};
}

Colour composited(Colour over, Colour under) {
    const float cover = intensity(over.alpha) + intensity(under.alpha) * (1 - intensity(over.alpha) / opaque);
    Colour result = mixed(under, over, intensity(over.alpha) / cover);
    result.alpha = channel(cover);
    return result;
}

Raster<Channels> stretched_sideways(const Bitmap& source, int width, Colour tint) {
    Raster<Channels> premixed(source.size());
    std::ranges::transform(source.cells(), premixed.cells().begin(),
                           [tint, light = light_of(tint)](Colour colour) {
                               return premultiplied(tint == white ? colour : lit(colour, light));
                           });
    Raster<Channels> stretched({width, source.height()});
    for (int x = 0; x < width; ++x) {
        const Span span = span_under(x, width, source.width());
        for (int column = span.first; column <= span.last; ++column) {
            const Channels share = span.share_of(column);
            for (int y = 0; y < source.height(); ++y) stretched.at(x, y) += premixed.at(column, y) * share;
        }
    }
    std::ranges::transform(stretched.cells(), stretched.cells().begin(), normalised);
    return stretched;
}

}

Bitmap resampled(const Bitmap& source, Size size, Colour tint) {
    if (size == source.size() && tint == white) return source;
    const Raster<Channels> stretched = stretched_sideways(source, size.width, tint);
    Bitmap target(size);
    std::vector<Channels> sums(size.width);
    for (int y = 0; y < size.height; ++y) {
        const Span span = span_under(y, size.height, source.height());
        std::ranges::fill(sums, 0);
        for (int row = span.first; row <= span.last; ++row)
            std::ranges::transform(
                sums, stretched.row(row), sums.begin(),
                [share = span.share_of(row)](Channels sum, Channels added) { return sum + added * share; });
        std::ranges::transform(sums, target.row(y).begin(),
                               [](Channels sum) { return colour_from(normalised(sum)); });
    }
    return target;
}

Bitmap cropped(const Bitmap& source, Rect part) {
    Bitmap crop(part.size());
    for (int y = 0; y < part.height; ++y)
        std::ranges::copy(source.row(part.y + y).subspan(part.x, part.width), crop.row(y).begin());
    return crop;
}

void overlay(Bitmap& ground, const Bitmap& picture, Pixel corner) {
    for (int y = std::max(0, -corner.y); y < std::min(picture.height(), ground.height() - corner.y); ++y) {
        for (int x = std::max(0, -corner.x); x < std::min(picture.width(), ground.width() - corner.x); ++x) {
            const Colour over = picture.at(x, y);
            Colour& under = ground.at(corner.x + x, corner.y + y);
            if (over.alpha > 0)
                under = over.alpha == opaque || under.alpha == 0 ? over : composited(over, under);
        }
    }
}

}
