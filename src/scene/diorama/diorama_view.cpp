#include "voxel_tanks/scene/diorama/diorama_view.hpp"

#include <cmath>

#include "voxel_tanks/core/graphics/noise.hpp"

namespace vt::scene {
namespace {

constexpr float shake_margin = 4;
constexpr int deepest_ground = -30;
constexpr int lighting_margin = 24;
constexpr std::size_t patches_swept_in_a_frame = 7;
constexpr int rows_replaced_at_a_time = 1;
constexpr float ripple_rate = 0.3F;
constexpr float waterfall_rate = 1.6F;
constexpr std::array ripple_lengths{1.0F, 2.5F, 4.0F, 4.0F, 2.5F, 1.0F, 0.0F, 0.0F, 0.0F};
constexpr float ripple_thickness = 0.7F;
constexpr float waterfall_frames = 5;
constexpr float waterfall_drop = 4;

Raster<std::uint8_t> patches_to_bake(const BakedDiorama& before, const voxel::Diorama& diorama,
                                     const PatchGrid& grid) {
    if (before.grid != grid) return Raster<std::uint8_t>(grid.range.size(), 1);
    Raster<std::uint8_t> wanted(grid.range.size());
    for (const voxel::Box& box : relit_between(*before.diorama, diorama)) {
        const Rect touched = overlap(
            PatchGrid::covering(grid.projection, grid.projection.pixels_covering(box)).range, grid.range);
        for (int y = touched.y; y < touched.bottom(); ++y)
            for (int x = touched.x; x < touched.right(); ++x)
                wanted.at(x - grid.range.x, y - grid.range.y) = 1;
    }
    return wanted;
}

Rect columns_needed_for(const PatchGrid& grid) {
    return grid.projection.columns_seen_in(grid.pixels, deepest_ground, deepest_ground + voxel::tallest_model)
        .inset(-lighting_margin);
}

}

struct DioramaView::State {
    explicit State(Build first) : build(std::move(first)) {}
    ~State() { cancellation.request_stop(); }
    State(const State&) = delete;
    State& operator=(const State&) = delete;

    void take(BakedDiorama newer, Patches newer_patches, bool sweeps_in) {
        sweep_in(arriving.size());
        if (newer.grid != baked.grid) patches.clear();
        arriving = std::move(newer_patches);
        if (!sweeps_in || patches.empty()) sweep_in(arriving.size());
        baked = std::move(newer);
        is_baking = false;
    }

    static void replace_next_rows(io::TaskQueue& queue, const std::shared_ptr<State>& state) {
        if (!state->arriving.empty()) return;
        Raster<std::uint8_t> wanted(state->baked.grid->range.size());
        for (int row = 0; row < rows_replaced_at_a_time && state->outdated_rows > 0; ++row) {
            const int y = wanted.height() - state->outdated_rows--;
            for (int x = 0; x < wanted.width(); ++x) wanted.at(x, y) = 1;
        }
        state->is_baking = true;
        queue.post([baked = state->baked, wanted, cancelled = state->cancellation.get_token(),
                    view = std::weak_ptr(state)]() -> io::TaskQueue::Completion {
            return [view, baked,
                    patches = bake_patches(*baked.diorama, *baked.grid, wanted, cancelled)]() mutable {
                if (const auto shown = view.lock()) shown->take(baked, std::move(patches), true);
            };
        });
    }

    void sweep_in(std::size_t count) {
        for (; count > 0 && !arriving.empty(); --count) {
            auto patch = arriving.extract(arriving.begin());
            patches.insert_or_assign(patch.key(), std::move(patch.mapped()));
        }
    }

    Build build;
    bool is_stale = true;
    bool is_replaced = false;
    bool is_baking = false;
    int outdated_rows = 0;
    std::optional<PatchGrid> wanted_grid;
    BakedDiorama baked;
    Patches patches;
    Patches arriving;
    std::stop_source cancellation;
};

DioramaView::DioramaView(io::TaskQueue& queue, Build build)
    : queue_(&queue), state_(std::make_shared<State>(std::move(build))) {}

void DioramaView::rebuild_with(Build build) {
    state_->build = std::move(build);
    state_->is_stale = true;
}

void DioramaView::replace_with(Build build) {
    rebuild_with(std::move(build));
    state_->is_replaced = true;
}

void DioramaView::look_through(const Camera& camera, Rect window) {
    const Rect pixels = window.shifted(Pixel{} - camera.origin).inset(-rounded(camera.pixels(shake_margin)));
    state_->wanted_grid = PatchGrid::covering(camera.projection(), pixels);
    state_->sweep_in(patches_swept_in_a_frame);
    bake_if_stale();
}

bool DioramaView::has_picture() const {
    return state_->baked.grid.has_value();
}

bool DioramaView::covers_window() const {
    return has_picture() && state_->baked.grid == state_->wanted_grid;
}

bool DioramaView::is_baked() const {
    return !state_->is_stale && !state_->is_baking && state_->outdated_rows == 0 && covers_window();
}

void DioramaView::bake_if_stale() {
    if (state_->is_baking || is_baked()) return;
    if (!state_->is_stale && covers_window()) return State::replace_next_rows(*queue_, state_);
    const PatchGrid grid = *state_->wanted_grid;
    const bool is_replaced = std::exchange(state_->is_replaced, false) && covers_window();
    if (is_replaced || !covers_window()) state_->outdated_rows = is_replaced ? grid.range.height : 0;
    if (is_replaced) state_->baked.diorama.reset();
    state_->is_stale = false;
    state_->is_baking = true;
    queue_->post([build = state_->build, grid, is_replaced, before = state_->baked,
                  cancelled = state_->cancellation.get_token(),
                  view = std::weak_ptr(state_)]() -> io::TaskQueue::Completion {
        if (cancelled.stop_requested()) return {};
        const auto diorama = std::make_shared<const voxel::Diorama>(build(columns_needed_for(grid)));
        Patches patches =
            is_replaced ? Patches{}
                        : bake_patches(*diorama, grid, patches_to_bake(before, *diorama, grid), cancelled);
        return [view, grid, diorama, patches = std::move(patches)]() mutable {
            if (const auto state = view.lock()) state->take({grid, diorama}, std::move(patches), false);
        };
    });
}

Rect DioramaView::in_window(Rect baked_pixels, const Camera& camera) const {
    const float stretch = camera.pixels(1) / state_->baked.grid->projection.pixels_per_voxel();
    const auto stretched = [stretch](int x, int y) {
        return Pixel{rounded(real(x) * stretch), rounded(real(y) * stretch)};
    };
    const Pixel corner = stretched(baked_pixels.x, baked_pixels.y);
    const Pixel size = stretched(baked_pixels.right(), baked_pixels.bottom()) - corner;
    return Rect{corner.x, corner.y, size.x, size.y}.shifted(camera.origin);
}

void DioramaView::draw_patches(SceneRenderer& renderer) const {
    for (const auto& [place, patch] : state_->patches)
        if (patch.picture)
            renderer.add(ui::Image{.picture = patch.picture,
                                   .box = in_window(patch.pixels, renderer.camera()),
                                   .blend = patch.is_opaque ? ui::Blend::replace : ui::Blend::over});
}

void DioramaView::draw_cutouts(ModelRenderer& renderer) const {
    for (const auto& [place, patch] : state_->patches)
        for (const Cutout& cutout : patch.cutouts)
            renderer.draw_sorted({cutout.picture, in_window(cutout.pixels, renderer.camera())},
                                 cutout.nearness);
}

void DioramaView::draw_glints(SceneRenderer& renderer, Colour colour, float seconds) const {
    const Camera& camera = renderer.camera();
    const auto length = [&](float voxels) { return std::max(1, rounded(camera.pixels(voxels))); };
    for (const auto& [place, patch] : state_->patches) {
        for (const Glint& glint : patch.glints) {
            const Pixel at = in_window({glint.at.x, glint.at.y}, camera).corner();
            const float cycles = seconds * (glint.falls ? waterfall_rate : ripple_rate) +
                                 white_noise(glint.at.x, glint.at.y, 0);
            const float progress = cycles - std::floor(cycles);
            if (glint.falls) {
                const float fallen =
                    (std::floor(progress * waterfall_frames) / waterfall_frames - 0.5F) * waterfall_drop;
                renderer.add(ui::Fill{
                    centred_on(at + Pixel{rounded(camera.pixels(fallen / 3)), rounded(camera.pixels(fallen))},
                               {length(1), length(2)}),
                    colour});
            } else if (const float ripple = ripple_lengths[floored(progress * ripple_lengths.size())];
                       ripple > 0) {
                renderer.add(ui::Fill{centred_on(at, {length(ripple), length(ripple_thickness)}), colour});
            }
        }
    }
}

}
