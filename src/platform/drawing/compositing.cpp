#include "compositing.hpp"

#include <bit>
#include <cstring>

namespace vt::platform {
namespace {

using FourPixels [[gnu::vector_size(16)]] = std::uint32_t;
using Pairs [[gnu::vector_size(16)]] = std::uint16_t;
using Halves [[gnu::vector_size(16)]] = std::uint64_t;

constexpr int pixels_at_once = 4;
constexpr int pixels_in_a_cache_line = 16;
constexpr std::uint32_t alpha_bits = std::bit_cast<std::uint32_t>(Colour{.alpha = opaque});
constexpr int alpha_shift = std::countr_zero(alpha_bits);
constexpr std::uint16_t low_byte = 0xff;
constexpr std::uint16_t full_weight = 256;

Pairs pairs_of(FourPixels pixels) {
    return std::bit_cast<Pairs>(pixels);
}

bool all_alphas_are(FourPixels pixels, std::uint32_t bits) {
    const auto differences = std::bit_cast<Halves>((pixels & alpha_bits) ^ bits);
    return (differences[0] | differences[1]) == 0;
}

Pairs weights_of(FourPixels pixels, std::uint16_t opacity) {
    const FourPixels alphas = (pixels & alpha_bits) >> alpha_shift;
    const Pairs scaled = pairs_of(alphas | alphas << 16) * opacity >> 8;
    return scaled + (scaled >> 7);
}

FourPixels laid_over(FourPixels above, FourPixels below, Pairs weights) {
    const Pairs rest = full_weight - weights;
    const Pairs low = (pairs_of(above) & low_byte) * weights + (pairs_of(below) & low_byte) * rest;
    const Pairs high = (pairs_of(above) >> 8) * weights + (pairs_of(below) >> 8) * rest;
    return std::bit_cast<FourPixels>(low >> 8 | (high >> 8) << 8);
}

FourPixels added_to(FourPixels above, FourPixels below, Pairs weights, FourPixels tint) {
    const auto saturated_sum = [weights](Pairs light, Pairs filter, Pairs base) {
        const Pairs sum = base + ((light * (filter + 1) >> 8) * weights >> 8);
        return (sum | -(sum >> 8)) & low_byte;
    };
    return std::bit_cast<FourPixels>(
        saturated_sum(pairs_of(above) & low_byte, pairs_of(tint) & low_byte, pairs_of(below) & low_byte) |
        saturated_sum(pairs_of(above) >> 8, pairs_of(tint) >> 8, pairs_of(below) >> 8) << 8);
}

FourPixels four_at(const Colour* pixels) {
    FourPixels four;
    std::memcpy(&four, pixels, sizeof four);
    return four;
}

FourPixels four_of(Colour colour) {
    return FourPixels{} + std::bit_cast<std::uint32_t>(colour);
}

void blend_row(const Colour* above, Colour* below, int width, auto blend) {
    int x = 0;
    for (; x + pixels_at_once <= width; x += pixels_at_once) {
        const FourPixels four = four_at(above + x);
        if (all_alphas_are(four, 0)) continue;
        const FourPixels blended = blend(four, four_at(below + x));
        std::memcpy(static_cast<void*>(below + x), &blended, sizeof blended);
    }
    for (; x < width; ++x) below[x] = std::bit_cast<Colour>(blend(four_of(above[x]), four_of(below[x]))[0]);
}

void for_each_row(Rect box, const Strip& strip, auto paint) {
    for (int y = box.y; y < box.bottom(); ++y)
        paint(y, strip.pixels + static_cast<std::ptrdiff_t>(y - strip.top) * strip.pitch + box.x);
}

void fill_rows(Rect box, const Strip& strip, auto blend) {
    for_each_row(box, strip, [width = box.width, blend](int, Colour* row) {
        int x = 0;
        for (; x + pixels_at_once <= width; x += pixels_at_once) {
            const FourPixels blended = blend(four_at(row + x));
            std::memcpy(static_cast<void*>(row + x), &blended, sizeof blended);
        }
        for (; x < width; ++x) row[x] = std::bit_cast<Colour>(blend(four_of(row[x]))[0]);
    });
}

void composite_fill(Colour colour, Rect box, const Strip& strip) {
    const FourPixels above = four_of(colour);
    if (colour.alpha == opaque) return fill_rows(box, strip, [above](FourPixels) { return above; });
    fill_rows(box, strip, [above, weights = weights_of(above, full_weight)](FourPixels below) {
        return laid_over(above, below, weights);
    });
}

const Colour* source_row(const DrawCommand& command, Rect box, int y) {
    return &command.picture->at(box.x - command.picture_corner.x, y - command.picture_corner.y);
}

void prefetch_source(const DrawCommand& command, Rect box) {
    for (int y = box.y; y < box.bottom(); ++y)
        for (int x = 0; x < box.width; x += pixels_in_a_cache_line)
            __builtin_prefetch(source_row(command, box, y) + x);
}

void copy_picture(const DrawCommand& command, Rect box, const Strip& strip) {
    for_each_row(box, strip,
                 [&](int y, Colour* row) { std::copy_n(source_row(command, box, y), box.width, row); });
}

void composite_picture(const DrawCommand& command, Rect box, const Strip& strip, auto blend) {
    for_each_row(box, strip,
                 [&](int y, Colour* row) { blend_row(source_row(command, box, y), row, box.width, blend); });
}

}

void composite(const DrawCommand& command, Rect within, const Strip& strip) {
    const Rect box = overlap(command.box, within);
    if (!command.picture) return composite_fill(command.colour, box, strip);
    prefetch_source(command, box);
    if (command.blend == ui::Blend::replace) return copy_picture(command, box, strip);
    const auto opacity = static_cast<std::uint16_t>(command.colour.alpha + 1);
    if (command.blend == ui::Blend::add)
        return composite_picture(
            command, box, strip,
            [opacity, tint = four_of(command.colour)](FourPixels above, FourPixels below) {
                return added_to(above, below, weights_of(above, opacity), tint);
            });
    composite_picture(command, box, strip, [opacity](FourPixels above, FourPixels below) {
        const bool covers = opacity == full_weight && all_alphas_are(above, alpha_bits);
        return covers ? above : laid_over(above, below, weights_of(above, opacity));
    });
}

}
