#include "save_pictures.hpp"

#include "voxel_tanks/editor/thumbnail.hpp"
#include "voxel_tanks/ui/elements.hpp"

namespace vt::screens {
namespace {

constexpr std::size_t most_save_pictures = 24;

}

SavePictures::Kept& SavePictures::entry_of(replay::GameId game) {
    const auto [entry, is_new] = kept_.try_emplace(game);
    entry->second.last_use = ++uses_;
    if (kept_.size() > most_save_pictures)
        kept_.erase(
            std::ranges::min_element(kept_, {}, [](const auto& kept) { return kept.second.last_use; }));
    if (is_new)
        store_.preview(game, lifetime_.guard([this, game](const profile::SavePreview& preview) {
            if (const auto waiting = kept_.find(game); waiting != kept_.end())
                waiting->second.preview = preview;
        }));
    return entry->second;
}

ui::Element SavePictures::picture_of(replay::GameId game) {
    return ui::well(ui::Element([this, game](ui::Widgets& widgets, const ui::Canvas& canvas, Rect box) {
        Kept& kept = entry_of(game);
        if (!kept.preview) return;
        const int side = canvas.length(std::min(box.width, box.height));
        if (!kept.picture || kept.picture->width() != side)
            kept.picture = editor::thumbnail_of(kept.preview->field, side);
        ui::picture(kept.picture).place(widgets, canvas, box);
    }));
}

}
