#include "map_grid.hpp"

#include <fmt/core.h>

#include "map_labels.hpp"

namespace vt::screens::map_editor {
namespace {

constexpr int card_name_height = 22;

Rect place_of_card(const Form& form, int slot) {
    const int columns = form.upright() ? 2 : 4;
    const Rect row = form.upright() ? Rect{12, 64, 376, 118} : Rect{12, 64, 616, 146};
    return ui::column_of(row, slot % columns, columns, gap).shifted({0, slot / columns * (row.height + gap)});
}

}

Card card_for(const Context& context, const profile::BrokenMap& broken) {
    const auto& error = broken.error;
    return {.name = broken.name,
            .note = error ? context.texts("maps.mistake",
                                          {{"line", error->line},
                                           {"column", error->column},
                                           {"flaw", context.texts("maps.flaw", name_of(error->kind))}})
                          : context.texts("maps.not_a_map"),
            .enabled = false};
}

Rect footer_of(const Form& form) {
    return form.upright() ? Rect{12, 580, 376, 50} : Rect{12, 380, 616, 50};
}

void CardRack::hold(std::vector<Card> cards) {
    cards_ = std::move(cards);
    turn_to(bookmark_);
}

void CardRack::turn_to(int card) {
    bookmark_ = std::max(0, std::min(card, static_cast<int>(cards_.size()) - 1));
}

void CardRack::turn_to(std::string_view map_name) {
    const auto found =
        std::ranges::find_if(cards_, [&](const Card& card) { return card.map && card.name == map_name; });
    if (found != cards_.end()) turn_to(static_cast<int>(found - cards_.begin()));
}

void CardRack::turn_pages(int pages) {
    const int first = first_shown() + pages * cards_per_page;
    if (first < std::ssize(cards_)) turn_to(first);
}

bool CardRack::turns_for(const ui::Input& input) {
    const auto* key = std::get_if<ui::KeyPressed>(&input);
    if (key == nullptr || (key->intent != ui::Intent::previous_tool && key->intent != ui::Intent::next_tool))
        return false;
    turn_pages(key->intent == ui::Intent::next_tool ? 1 : -1);
    return true;
}

int CardRack::first_shown() const {
    return bookmark_ / cards_per_page * cards_per_page;
}

void CardRack::add_to(Form& form, const std::string& heading) const {
    const int width = form.canvas().design().width;
    const bool has_pages = std::ssize(cards_) > cards_per_page;
    form.label({14, 10, width - 28 - (has_pages ? 156 : 0), button_height}, heading,
               {form.upright() && has_pages ? TextSize::large : TextSize::heading, theme::text,
                has_pages ? Align::left : Align::centre, true});
    for (int slot = 0; slot < cards_per_page; ++slot) {
        if (index_in(slot) < std::ssize(cards_))
            add_card(form, place_of_card(form, slot), slot);
        else if (!cards_.empty())
            form.well(place_of_card(form, slot), faded(theme::well, 0.7F));
    }
    if (has_pages) add_pager(form, {width - 162, 10, 150, button_height});
}

void CardRack::add_pager(Form& form, Rect box) const {
    const int page = bookmark_ / cards_per_page + 1;
    const int pages = (static_cast<int>(cards_.size()) - 1) / cards_per_page + 1;
    form.button({box.x, box.y, button_height, box.height},
                {.id = {"page", -1}, .symbol = Symbol::left, .enabled = page > 1});
    form.label(box.inset(button_height + 2, 0), fmt::format("{}/{}", page, pages),
               {TextSize::body, theme::text, Align::centre, true});
    form.button({box.right() - button_height, box.y, button_height, box.height},
                {.id = {"page", 1}, .symbol = Symbol::right, .enabled = page < pages});
}

void CardRack::add_card(Form& form, Rect box, int slot) const {
    const Card& card = card_in(slot);
    form.button(box, {.id = {"card", slot}, .enabled = card.enabled});
    const Rect name{box.x + 4, box.bottom() - card_name_height - 4, box.width - 8, card_name_height};
    const int side = name.y - box.y - gap;
    const Rect picture{box.centre().x - side / 2, box.y + 8, side, side};
    const Rect note{box.x + 6, picture.y + 20, box.width - 12, side - 20};
    if (card.map) thumbnails_[slot].add_to(form, picture, *card.map, card.note.empty() ? white : theme::edge);
    if (!card.note.empty()) {
        form.icon(centred_on({picture.centre().x, picture.y + 12}, {16, 16}), card.symbol, theme::accent);
        form.label(note, card.note,
                   {.colour = theme::text, .align = Align::centre, .outlined = card.map.has_value()});
    } else if (!card.map) {
        form.icon(picture.inset(side / 5), card.symbol, theme::text);
    }
    if (card.chosen) {
        const Rect badge{box.right() - 28, box.y + 4, 24, 24};
        form.panel(badge, {.face = theme::accent, .edge = theme::accent});
        form.icon(badge.inset(4), Symbol::tick, theme::background);
    }
    form.label(name, shortened(card.name, name.width / 9),
               {.colour = card.chosen ? theme::accent : theme::text, .align = Align::centre});
}

}
