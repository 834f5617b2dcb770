#include "voxel_tanks/voxel/baker.hpp"

#include <algorithm>

#include "face_shading.hpp"

namespace vt::voxel {
namespace {

Layers open_towards(const Volume& volume, int x, int y, const Side& side) {
    return ~(side.is_top() ? volume.solid(x, y) >> 1U : volume.solid(x + side.normal.x, y + side.normal.y));
}

struct FaceCollector {
    const Volume& volume;
    const std::vector<Orientation>& orientations;
    FaceBuffer& buffer;

    void add_columns(Rect columns, const Placement* placement, auto layers_at) const {
        for (int y = columns.y; y < columns.bottom(); ++y)
            for (int x = columns.x; x < columns.right(); ++x)
                if (const Layers layers = layers_at(x, y); layers != 0) add_column(x, y, layers, placement);
    }

    void add_column(int x, int y, Layers layers, const Placement* placement) const {
        for (const Orientation& orientation : orientations)
            for_each_layer(layers & open_towards(volume, x, y, orientation.side), [&](int layer) {
                buffer.add({x, y, layer + volume.floor()}, orientation, placement);
            });
    }
};

class Resolver {
public:
    Resolver(const FaceBuffer& buffer, const Diorama& diorama, const Volume& volume)
        : buffer_(buffer),
          diorama_(diorama),
          volume_(volume),
          shaded_index_(buffer.faces().size(), unshaded) {
        shaded_.reserve(buffer.faces().size());
    }

    Colour colour_of(const std::array<FaceBuffer::Sample, 4>& samples, Vec2 centre) {
        const auto [north_west, north_east, south_west, south_east] = samples;
        const auto seen = [&](FaceBuffer::Sample sample) {
            return sample == 0 ? Radiance{} : shaded(sample).radiance_at(centre);
        };
        const Radiance first = seen(north_west);
        const Radiance second = north_east == north_west ? first : seen(north_east);
        const Radiance third = south_west == north_west ? first : seen(south_west);
        const Radiance fourth =
            south_east == south_west ? third : (south_east == north_east ? second : seen(south_east));
        const auto covered =
            static_cast<int>(samples.size()) - static_cast<int>(std::ranges::count(samples, 0U));
        if (covered == 0) return {};
        return as_colour((first + second + third + fourth) / real(covered),
                         static_cast<std::uint8_t>(opaque * covered / 4));
    }

    SurfaceSeen surface_of(FaceBuffer::Sample sample) const {
        if (sample == 0) return {};
        const Face& face = buffer_.faces()[sample];
        const bool is_water = face.placement == nullptr &&
                              diorama_.ground->at(face.voxel.x, face.voxel.y).surface == Surface::water;
        return {face.placement, is_water, face.orientation->side.is_top()};
    }

private:
    static constexpr int unshaded = -1;

    static Colour as_colour(Radiance radiance, std::uint8_t alpha) {
        using Levels [[gnu::vector_size(16)]] = int;
        constexpr Radiance brightest = Radiance{} + float{opaque};
        const Levels levels =
            __builtin_convertvector((radiance < brightest ? radiance : brightest) + 0.5F, Levels);
        return {static_cast<std::uint8_t>(levels[0]), static_cast<std::uint8_t>(levels[1]),
                static_cast<std::uint8_t>(levels[2]), alpha};
    }

    const ShadedFace& shaded(FaceBuffer::Sample sample) {
        int& index = shaded_index_[sample];
        if (index == unshaded) {
            index = static_cast<int>(shaded_.size());
            shaded_.emplace_back(buffer_.faces()[sample], diorama_, volume_);
        }
        return shaded_[index];
    }

    const FaceBuffer& buffer_;
    const Diorama& diorama_;
    const Volume& volume_;
    std::vector<int> shaded_index_;
    std::vector<ShadedFace> shaded_;
};

Rect with_no_negative_size(Rect rect) {
    return rect.has_area() ? rect : Rect{};
}

}

Baker::Baker(const Diorama& diorama, const Projection& projection, Rect pixels)
    : diorama_(diorama),
      projection_(projection),
      bounds_(diorama.bounds()),
      columns_(with_no_negative_size(
          overlap(projection.columns_seen_in(pixels, bounds_.bottom, bounds_.top), bounds_.columns))),
      volume_(std::make_unique<Volume>(diorama, columns_, rotated(shadow_per_height, -projection.turns()))) {}

Baker::~Baker() = default;

BakedArea Baker::bake(Rect pixels) const {
    const std::vector<Orientation> orientations = orientations_seen_in(projection_);
    const auto columns_between = [&](int bottom, int top) {
        return overlap(projection_.columns_seen_in(pixels, bottom, top), columns_);
    };
    const Rect columns = columns_between(bounds_.bottom, bounds_.top);
    FaceBuffer buffer(projection_, pixels);
    const FaceCollector collector{*volume_, orientations, buffer};
    if (const HeightMap* ground = diorama_.ground.get())
        collector.add_columns(overlap(columns, ground->area), nullptr,
                              [&](int x, int y) { return volume_->layers_of(ground->at(x, y)); });
    for (const Placement& placement : diorama_.placements)
        if (const Box box = placement.box(); box.columns.meets(columns))
            collector.add_columns(overlap(box.columns, columns_between(box.bottom, box.top)), &placement,
                                  [&](int x, int y) { return volume_->layers_of(placement, x, y); });

    Resolver resolver(buffer, diorama_, *volume_);
    BakedArea baked{Bitmap(pixels.size()), Raster<SurfaceSeen>(pixels.size())};
    for (int y = 0; y < pixels.height; ++y)
        for (int x = 0; x < pixels.width; ++x) {
            const auto samples = buffer.samples_of(x, y);
            baked.picture.at(x, y) =
                resolver.colour_of(samples, {real(pixels.x + x) + 0.5F, real(pixels.y + y) + 0.5F});
            baked.surfaces.at(x, y) = resolver.surface_of(samples[0]);
        }
    return baked;
}

}
