#include "voxel_tanks/voxel/resample.hpp"

#include <array>

namespace vt::voxel {
namespace {

struct Sum {
    std::array<float, 4> channels{};

    void add(const Sum& other, float share) {
        for (std::size_t index = 0; index < channels.size(); ++index)
            channels[index] += other.channels[index] * share;
    }
};

struct Span {
    int first;
    int last;
    float first_share;
    float last_share;
    float full_share;

    float share_of(int index) const {
        if (index == first) return first_share;
        return index == last ? last_share : full_share;
    }
};

Span span_under(int target, int target_length, int source_length) {
    const int from = target * source_length;
    const int to = from + source_length;
    const int first = from / target_length;
    const int last = (to - 1) / target_length;
    const float unit = 1 / real(source_length);
    return {first, last, real(std::min(to, (first + 1) * target_length) - from) * unit,
            real(to - last * target_length) * unit, real(target_length) * unit};
}

Sum weighted_by_alpha(Colour colour, Light tint) {
    const float alpha = level(colour.alpha);
    return {{level(colour.blue) * tint.blue * alpha, level(colour.green) * tint.green * alpha,
             level(colour.red) * tint.red * alpha, alpha}};
}

Colour averaged(const Sum& sum) {
    const auto& [blue, green, red, alpha] = sum.channels;
    if (alpha < 1) return {};
    const float inverse = 1 / alpha;
    return {channel(blue * inverse), channel(green * inverse), channel(red * inverse), channel(alpha)};
}

void blend_rows(const Bitmap& source, const Span& rows, Light tint, std::vector<Sum>& blended) {
    std::ranges::fill(blended, Sum{});
    for (int y = rows.first; y <= rows.last; ++y) {
        const float share = rows.share_of(y);
        for (int x = 0; x < source.width(); ++x)
            blended[x].add(weighted_by_alpha(source.at(x, y), tint), share);
    }
}

void stretch_row(const std::vector<Sum>& blended, const std::vector<Span>& columns, std::span<Colour> row) {
    for (std::size_t x = 0; x < row.size(); ++x) {
        const Span& span = columns[x];
        if (x > 0 && columns[x - 1].first == span.last) {
            row[x] = row[x - 1];
            continue;
        }
        Sum sum;
        for (int index = span.first; index <= span.last; ++index)
            sum.add(blended[index], span.share_of(index));
        row[x] = averaged(sum);
    }
}

}

Bitmap resampled(const Bitmap& source, Size size, Colour tint) {
    if (size == source.size() && tint == white) return source;
    std::vector<Span> columns;
    columns.reserve(size.width);
    for (int x = 0; x < size.width; ++x) columns.push_back(span_under(x, size.width, source.width()));
    Bitmap target(size);
    std::vector<Sum> blended(source.width());
    int previous_first = -1;
    for (int y = 0; y < size.height; ++y) {
        const Span rows = span_under(y, size.height, source.height());
        if (std::exchange(previous_first, rows.first) == rows.last) {
            std::ranges::copy(target.row(y - 1), target.row(y).begin());
            continue;
        }
        blend_rows(source, rows, light_of(tint), blended);
        stretch_row(blended, columns, target.row(y));
    }
    return target;
}

void overlay(Bitmap& ground, const Bitmap& picture, Pixel corner) {
    for (int y = std::max(0, -corner.y); y < std::min(picture.height(), ground.height() - corner.y); ++y) {
        for (int x = std::max(0, -corner.x); x < std::min(picture.width(), ground.width() - corner.x); ++x) {
            Colour over = picture.at(x, y);
            Colour& under = ground.at(corner.x + x, corner.y + y);
            const std::uint8_t cover = std::exchange(over.alpha, opaque);
            if (cover == opaque)
                under = over;
            else if (cover > 0)
                under = under.alpha == 0 ? picture.at(x, y) : mixed(under, over, level(cover) / opaque);
        }
    }
}

}
