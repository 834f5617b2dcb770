#include "voxel_tanks/voxel/bake.hpp"

#include <numbers>
#include <tuple>

namespace vt::voxel {
namespace {

constexpr Colour outline_colour = rgb(0x12131f);
constexpr float sunward_side_gain = 0.28F;

struct Vec2 {
    float x = 0;
    float y = 0;

    friend Vec2 operator+(Vec2 one, Vec2 other) { return {one.x + other.x, one.y + other.y}; }
    friend Vec2 operator*(Vec2 vector, float factor) { return {vector.x * factor, vector.y * factor}; }
};

struct Face {
    Vec2 corner;
    Vec2 first_edge;
    Vec2 second_edge;
    Colour colour;
    std::tuple<int, bool, float> order;

    std::pair<Pixel, Pixel> bounds() const {
        constexpr float slack = 0.01F;
        const auto low = [](float from, float one, float other) {
            return floored(from + std::min(one, 0.0F) + std::min(other, 0.0F) + slack);
        };
        const auto high = [&](float from, float one, float other) { return -low(-from, -one, -other); };
        return {{low(corner.x, first_edge.x, second_edge.x), low(corner.y, first_edge.y, second_edge.y)},
                {high(corner.x, first_edge.x, second_edge.x), high(corner.y, first_edge.y, second_edge.y)}};
    }
};

class FaceBuilder {
public:
    FaceBuilder(const Model& model, const BakeOptions& options)
        : model_(model),
          options_(options),
          cosine_(std::cos(options.turns * 2 * std::numbers::pi_v<float>)),
          sine_(std::sin(options.turns * 2 * std::numbers::pi_v<float>)),
          scale_(real(options.pixels_per_voxel)) {}

    std::vector<Face> back_to_front() {
        model_.for_each_voxel(
            [this](int x, int y, int z, const Material& material) { add_voxel(x, y, z, material); });
        std::ranges::sort(faces_, {}, &Face::order);
        return std::move(faces_);
    }

private:
    Vec2 to_world(Vec2 in_model) const {
        return {in_model.x * cosine_ - in_model.y * sine_, in_model.x * sine_ + in_model.y * cosine_};
    }

    Pixel step_in_model(Vec2 in_world) const {
        return {rounded(in_world.x * cosine_ + in_world.y * sine_),
                rounded(in_world.y * cosine_ - in_world.x * sine_)};
    }

    bool is_shadowed(int x, int y, int z) const {
        for (int up = 1; z + up < model_.height(); ++up) {
            const Pixel sunward = step_in_model(Vec2{-shadow_east, -shadow_south} * real(up));
            const char symbol = model_.at(x + sunward.x, y + sunward.y, z + up);
            if (symbol != air && !model_.material(symbol).glows) return true;
        }
        return false;
    }

    bool is_rim(int x, int y, int z) const {
        const auto is_open = [&](Vec2 towards, bool joined) {
            const Pixel step = step_in_model(towards);
            const bool at_seam = joined && (x + step.x < 0 || y + step.y < 0);
            return !at_seam && !model_.is_filled(x + step.x, y + step.y, z);
        };
        return is_open({0, -1}, options_.joins_north) || is_open({-1, 0}, options_.joins_west);
    }

    Light top_light(int x, int y, int z) const {
        int corners = 0;
        for (int south = -1; south <= 1; ++south)
            for (int east = -1; east <= 1; ++east)
                corners += model_.is_filled(x + east, y + south, z + 1) ? 1 : 0;
        const float openness = 1 - corner_darkening * real(corners);
        if (is_shadowed(x, y, z)) return (shadow_light + Light{}) * (openness / 2);
        return Light{} * (is_rim(x, y, z) ? openness * rim_brightening : openness);
    }

    void add_voxel(int x, int y, int z, const Material& material) {
        const Vec2 centre =
            to_world({real(2 * x + 1 - model_.width()) / 2, real(2 * y + 1 - model_.depth()) / 2}) * scale_;
        const Vec2 top = centre + Vec2{0, -real(z + 1) * rise_per_voxel * scale_};
        const auto shaded = [&](Light light) {
            return material.glows ? material.colour : lit(material.colour, light);
        };
        bool on_surface = !model_.is_filled(x, y, z + 1);
        if (on_surface) add_level_square(top, shaded(top_light(x, y, z)), z);
        for (const Pixel side : {Pixel{0, 1}, Pixel{1, 0}, Pixel{0, -1}, Pixel{-1, 0}}) {
            if (model_.is_filled(x + side.x, y + side.y, z)) continue;
            on_surface = true;
            const Vec2 normal = to_world({real(side.x), real(side.y)});
            if (normal.y > 0.01F)
                add_side(top, normal, shaded(front_light * (1 - sunward_side_gain * normal.x)), z);
        }
        if (on_surface && options_.casts_shadow && !material.glows)
            add_level_square(centre + Vec2{shadow_east, shadow_south} * (real(z + 1) * scale_), shadow_colour,
                             -1);
    }

    void add_level_square(Vec2 centre, Colour colour, int layer) {
        const Vec2 east = to_world({scale_, 0});
        const Vec2 south = to_world({0, scale_});
        faces_.push_back({centre + (east + south) * -0.5F, east, south, colour, {layer, true, 0}});
    }

    void add_side(Vec2 top, Vec2 normal, Colour colour, int layer) {
        const Vec2 edge = Vec2{normal.y, -normal.x} * scale_;
        const Vec2 corner = top + normal * (scale_ / 2) + edge * -0.5F;
        faces_.push_back({corner, edge, {0, rise_per_voxel * scale_}, colour, {layer, false, top.y}});
    }

    const Model& model_;
    BakeOptions options_;
    float cosine_;
    float sine_;
    float scale_;
    std::vector<Face> faces_;
};

Rect bounds_of(const std::vector<Face>& faces) {
    Pixel low;
    Pixel high{1, 1};
    if (!faces.empty()) std::tie(low, high) = faces.front().bounds();
    for (const Face& face : faces) {
        const auto [face_low, face_high] = face.bounds();
        low = {std::min(low.x, face_low.x), std::min(low.y, face_low.y)};
        high = {std::max(high.x, face_high.x), std::max(high.y, face_high.y)};
    }
    return {low.x, low.y, high.x - low.x, high.y - low.y};
}

void fill_face(Bitmap& bitmap, Pixel origin, const Face& face) {
    constexpr float half_with_overlap = 0.503F;
    const float inverse_area =
        1 / (face.first_edge.x * face.second_edge.y - face.first_edge.y * face.second_edge.x);
    const auto [low, high] = face.bounds();
    for (int y = low.y; y < high.y; ++y) {
        for (int x = low.x; x < high.x; ++x) {
            const Vec2 offset{real(x) + 0.5F - face.corner.x, real(y) + 0.5F - face.corner.y};
            const float first =
                (offset.x * face.second_edge.y - offset.y * face.second_edge.x) * inverse_area;
            const float second = (offset.y * face.first_edge.x - offset.x * face.first_edge.y) * inverse_area;
            if (std::abs(first - 0.5F) <= half_with_overlap && std::abs(second - 0.5F) <= half_with_overlap)
                bitmap.at(x + origin.x, y + origin.y) = face.colour;
        }
    }
}

void widen_outline(Bitmap& bitmap) {
    const Bitmap before = bitmap;
    const auto is_solid = [&](int x, int y) { return before.holds(x, y) && before.at(x, y).alpha == opaque; };
    for (int y = 0; y < bitmap.height(); ++y)
        for (int x = 0; x < bitmap.width(); ++x)
            if (!is_solid(x, y) &&
                (is_solid(x - 1, y) || is_solid(x + 1, y) || is_solid(x, y - 1) || is_solid(x, y + 1)))
                bitmap.at(x, y) = outline_colour;
}

}

Sprite bake(const Model& model, const BakeOptions& options) {
    const std::vector<Face> faces = FaceBuilder(model, options).back_to_front();
    const Rect bounds = bounds_of(faces).inset(-options.outline);
    const Pixel origin{-bounds.x, -bounds.y};
    Bitmap bitmap(bounds.size());
    for (const Face& face : faces) fill_face(bitmap, origin, face);
    for (int pass = 0; pass < options.outline; ++pass) widen_outline(bitmap);
    return {picture_of(std::move(bitmap)), origin};
}

}
