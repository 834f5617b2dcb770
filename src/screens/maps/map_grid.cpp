#include "map_grid.hpp"

#include "map_labels.hpp"
#include "voxel_tanks/editor/thumbnail.hpp"
#include "voxel_tanks/ui/list.hpp"

namespace vt::screens {
namespace {

constexpr int card_name_height = 22;
constexpr int letters_on_a_card = 14;
constexpr int note_icon_side = 16;
constexpr int tick_badge_side = 24;

Element card_note(const MapCard& card) {
    if (card.note.empty()) return only_if(!card.map, icon(card.symbol, theme::text).padded(Gap::huge));
    return column(
        Gap::none,
        {icon(card.symbol, theme::accent).square(note_icon_side),
         label(card.note, {.colour = theme::text, .align = Align::centre, .outlined = card.map.has_value()})
             .grow()});
}

Element tick_badge() {
    const Element badge = panel(icon(Symbol::tick, theme::background).padded(Gap::small),
                                {.face = theme::accent, .edge = theme::accent});
    return column(Gap::none, {row(Gap::none, {spacer(), badge.square(tick_badge_side)}), spacer()})
        .padded(Gap::small);
}

}

MapCard card_for(const ui::Texts& texts, const profile::BrokenMap& broken) {
    const auto& error = broken.error;
    return {.name = broken.name,
            .note = error ? texts("maps.mistake", {{"line", error->line},
                                                   {"column", error->column},
                                                   {"flaw", texts("maps.flaw", name_of(error->kind))}})
                          : texts("maps.not_a_map"),
            .enabled = false};
}

ChooseMap MapGrid::first_focus() const {
    return {std::min(scroll_.first_item(), static_cast<int>(cards_.size()) - 1)};
}

void MapGrid::reveal(std::string_view map_name) {
    const auto found =
        std::ranges::find_if(cards_, [&](const MapCard& card) { return card.map && card.name == map_name; });
    if (found != cards_.end()) scroll_.reveal(static_cast<int>(found - cards_.begin()));
}

Element MapGrid::element(bool upright) const {
    const ui::ListShape shape{static_cast<int>(cards_.size()), upright ? 2 : 4, upright ? 4 : 2};
    return ui::scrolling_list(scroll_, shape, Gap::medium, [this](int index) {
        return index < std::ssize(cards_) ? card_element(index) : well({}, faded(theme::well, 0.7F));
    });
}

Element MapGrid::card_element(int index) const {
    const MapCard& card = cards_[index];
    const Element name = centred(shortened(card.name, letters_on_a_card), TextSize::small,
                                 card.chosen ? theme::accent : theme::text);
    const Element content = column(
        Gap::none,
        {layers({only_if(card.map.has_value(), thumbnail(index)), card_note(card)}).padded(Gap::tiny).grow(),
         name.height(card_name_height)});
    return layers({ActionSet<ChooseMap>::button(ChooseMap{index}, {.enabled = card.enabled}),
                   content.padded(Gap::small, Gap::snug), only_if(card.chosen, tick_badge())});
}

Element MapGrid::thumbnail(int index) const {
    return Element([this, index](ui::Widgets& widgets, const ui::Canvas& canvas, Rect box) {
        const MapCard& card = cards_[index];
        const int side = std::min(box.width, box.height) - 2 * units(Gap::tiny);
        Thumbnail& kept = thumbnails_[index % thumbnails_.size()];
        if (!kept.picture || kept.picture->width() != canvas.length(side) || kept.map != card.map)
            kept = {card.map.value(), editor::thumbnail_of(card.map.value(), canvas.length(side))};
        well(picture(kept.picture, card.note.empty() ? white : theme::edge).padded(Gap::tiny), theme::shadow)
            .square(std::min(box.width, box.height))
            .place(widgets, canvas, box);
    });
}

}
