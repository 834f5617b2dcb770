#include "map_grid.hpp"

#include "map_labels.hpp"
#include "voxel_tanks/editor/thumbnail.hpp"
#include "voxel_tanks/ui/list.hpp"

namespace vt::screens {
namespace {

constexpr int card_name_height = 22;
constexpr int letters_on_a_card = 14;
constexpr int note_icon_side = 16;
constexpr float empty_slot_opacity = 0.16F;
constexpr int corner_badge_side = 24;

Element card_note(const MapCard& card) {
    if (card.note.empty()) return only_if(!card.map, icon(card.symbol, theme::text).padded(Gap::huge));
    return column(
        Gap::none,
        {icon(card.symbol, theme::accent).square(note_icon_side),
         label(card.note, {.colour = theme::text, .align = Align::centre, .outlined = card.map.has_value()})
             .grow()});
}

Element corner_badge(Symbol symbol, Colour colour) {
    const Element badge = panel(icon(symbol, theme::text).padded(Gap::small), banner_look(colour));
    return column(Gap::none, {row(Gap::none, {spacer(), badge.square(corner_badge_side)}), spacer()})
        .padded(Gap::small);
}

MapCard broken_card(const ui::Texts& texts, const profile::BrokenMap& broken) {
    const auto& error = broken.error;
    return {.name = broken.name,
            .note = error ? texts("maps.mistake", {{"line", error->line},
                                                   {"column", error->column},
                                                   {"flaw", texts("maps.flaw", name_of(error->kind))}})
                          : texts("maps.not_a_map"),
            .enabled = false};
}

}

MapCard card_for(const game::Services& services, const std::string& name) {
    const profile::MapContents* contents = services.maps.request(name);
    if (contents == nullptr) return {.name = name, .symbol = Symbol::clock};
    if (const auto* broken = std::get_if<profile::BrokenMap>(contents))
        return broken_card(services.texts, *broken);
    return {name, std::get<profile::NamedMap>(*contents).map};
}

std::optional<int> place_of_map(const profile::MapStore& maps, const std::string& name) {
    const auto found = std::ranges::find(maps.names(), name);
    if (found == maps.names().end()) return std::nullopt;
    return static_cast<int>(found - maps.names().begin());
}

Element MapGrid::element(int cards, bool upright) const {
    const ui::ListShape shape{cards, upright ? 2 : 4, upright ? 4 : 2};
    return ui::scrolling_list(scroll_, shape, Gap::medium, [this, cards](int index) {
        return index < cards ? card_element(index) : well({}, faded(theme::panel, empty_slot_opacity));
    });
}

Element MapGrid::card_element(int index) const {
    const MapCard card = card_at_(index);
    const Element preview =
        card.map ? thumbnail(index, *card.map, card.note.empty() ? white : theme::absent_tint) : Element{};
    const Element name = centred(shortened(card.name, letters_on_a_card), TextSize::small, theme::text);
    const Element content = column(Gap::none, {layers({preview, card_note(card)}).padded(Gap::tiny).grow(),
                                               name.height(card_name_height)});
    return layers({ActionSet<ChooseMap>::button(ChooseMap{index},
                                                {.face = face_when(card.chosen), .enabled = card.enabled}),
                   content.padded(Gap::small, Gap::snug),
                   only_if(card.chosen, corner_badge(Symbol::tick, theme::selected)),
                   only_if(card.map && card.map->mission, corner_badge(Symbol::flag, theme::accent))});
}

Element MapGrid::thumbnail(int index, const battle::Map& map, Colour tint) const {
    return Element([this, index, map, tint](ui::Widgets& widgets, const ui::Canvas& canvas, Rect box) {
        const int side = std::min(box.width, box.height) - 2 * units(Gap::tiny);
        Thumbnail& kept = thumbnails_[index % thumbnails_.size()];
        if (!kept.picture || kept.picture->width() != canvas.length(side) || kept.map != map)
            kept = {map, editor::thumbnail_of(map, canvas.length(side))};
        well(picture(kept.picture, tint).padded(Gap::tiny), theme::edge)
            .square(std::min(box.width, box.height))
            .place(widgets, canvas, box);
    });
}

}
