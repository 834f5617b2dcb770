#include "battle_hud.hpp"

#include "../widgets/seat_lines.hpp"
#include "battle_panels.hpp"

namespace vt::screens {
namespace {

constexpr Size corner_size{170, 340};
constexpr float corner_units_in_a_window = 510;
constexpr TankCardShape large_card{
    .portrait = 42, .heart = 25, .meter = 18, .padding = Gap::medium, .upgrade = 20};
constexpr TankCardShape upright_card{.portrait = 40, .heart = 24, .meter = 16, .padding = Gap::small};
constexpr TankCardShape narrow_card{.heart = 18, .meter = 14, .padding = Gap::small};
constexpr TankCardShape side_card{
    .heart = 18, .meter = 14, .padding = Gap::small, .upgrade = 20, .upgrades_in_a_row = 3};
constexpr TankCardShape bar_card{.heart = 18, .meter = 12, .padding = Gap::tiny};
constexpr int large_enemy_side = 36;
constexpr int small_enemy_side = 28;
constexpr int note_height = 64;
constexpr int narrow_note_height = 104;
constexpr int banner_height = 36;
constexpr int narrow_banner_height = 52;
constexpr int seats_height = 88;
constexpr int upright_seats_height = 76;
constexpr int upright_card_width = 140;
constexpr int narrow_card_width = 84;
constexpr int upright_note_width = 280;
constexpr int low_card_height = 40;

Element pause_button() {
    return BattleActions::button(Pause{}, icon_look(Symbol::pause)).square(button_side);
}

Element note_of(const BattleHudModel& model) {
    const auto message = model.game.message();
    return message ? message_panel(*message) : Element{};
}

Element first_of(const Element& wanted, const Element& otherwise) {
    return wanted.is_absent() ? otherwise : wanted;
}

Element seats_card(const BattleHudModel& model) {
    const bool is_opening = !running(model.state().elapsed) && model.game.is_in_first_level();
    if (!is_opening || !model.has_two_players() || model.game.is_driven_by_bot()) return {};
    return panel(seat_lines(model.services).padded(Gap::medium, Gap::small));
}

Elements tank_cards(const BattleHudModel& model, const TankCardShape& shape, const Element& footer = {}) {
    return each(model.players(), [&](const battle::Tank& player) {
        return tank_card(model, player, shape, only_if(player.id == model.players().back().id, footer));
    });
}

Element from_the_top(Elements cards, Gap margin) {
    cards.push_back(spacer());
    return column(Gap::large, std::move(cards)).padded(margin, std::max(margin, Gap::snug));
}

Element level_and_clock(const BattleHudModel& model, TextSize size) {
    return column(Gap::none, {level_label(model, size, Align::centre), clock_label(model, Align::centre)});
}

Element score_block(const BattleHudModel& model) {
    return column(Gap::none,
                  {score_caption(model, Align::centre), score_figure(model, TextSize::body, Align::centre)});
}

Element left_corner(const BattleHudModel& model) {
    const Element score = row(Gap::tiny, {score_caption(model, Align::left),
                                          score_figure(model, TextSize::large, Align::right)})
                              .height(roomy_line);
    return from_the_top(
        joined(tank_cards(model, large_card, score), {blast_note(model), note_of(model).height(note_height)}),
        Gap::large);
}

Element right_corner(const BattleHudModel& model) {
    const Element level = panel(level_and_clock(model, TextSize::body)).height(low_card_height + 1);
    return from_the_top({row(Gap::medium, {column(Gap::none, {level, spacer()}), pause_button()}),
                         counters_card(model, large_enemy_side), level_banner(model).height(banner_height),
                         seats_card(model).height(seats_height)},
                        Gap::large);
}

Element narrow_left(const BattleHudModel& model) {
    return from_the_top(
        joined(tank_cards(model, side_card, score_block(model)), {note_of(model).height(narrow_note_height)}),
        Gap::small);
}

Element narrow_right(const BattleHudModel& model) {
    const Elements lines =
        joined({level_and_clock(model, TextSize::body)}, enemies_with_counts(model, small_enemy_side));
    return from_the_top(
        {row(Gap::none, {spacer(), pause_button()}), panel(column(Gap::none, lines).padded(Gap::small)),
         level_banner(model).height(narrow_banner_height)},
        Gap::small);
}

Element cards_side_by_side(const BattleHudModel& model, const TankCardShape& shape, int width) {
    return row(Gap::snug,
               each(tank_cards(model, shape), [&](const Element& card) { return card.width(width); }));
}

Element top_strip(const BattleHudModel& model) {
    const Element tanks = model.has_two_players()
                              ? cards_side_by_side(model, narrow_card, narrow_card_width)
                              : cards_side_by_side(model, upright_card, upright_card_width);
    const Element status =
        column(Gap::none, {row(Gap::tiny, {level_and_clock(model, TextSize::body), score_block(model)}),
                           row(Gap::none, joined({boss_health(model, small_enemy_side)},
                                                 enemies_with_counts(model, small_enemy_side)))});
    return row(Gap::snug, {tanks, panel(status.padded(Gap::small, Gap::none)),
                           column(Gap::none, {pause_button(), spacer()}).width(button_side)})
        .padded(Gap::snug, Gap::medium);
}

Element under_the_field(const BattleHudModel& model) {
    return first_of(
        note_of(model).height(tall_button_height),
        first_of(seats_card(model).height(upright_seats_height), level_banner(model).height(banner_height)));
}

Element slim_bar(const BattleHudModel& model, bool holds_message) {
    const Element status =
        panel(row(Gap::small, {score_block(model).grow(3), level_and_clock(model, TextSize::body).grow(3),
                               enemy_total(model).grow(2)}));
    const Element cards = row(Gap::snug, {cards_side_by_side(model, bar_card, narrow_card_width),
                                          first_of(only_if(holds_message, note_of(model)), status)});
    return row(Gap::snug, {column(Gap::none, {cards.height(low_card_height), spacer()}), pause_button()})
        .padded(Gap::small, Gap::tiny);
}

void add_corners(ui::Widgets& widgets, const ui::Viewport& viewport, const FieldLayout& layout,
                 const BattleHudModel& model) {
    const float scale = std::clamp(real(viewport.size.height) / corner_units_in_a_window,
                                   viewport.pixels_per_point, layout.first.scale());
    const Size size{rounded(real(corner_size.width) * scale), rounded(real(corner_size.height) * scale)};
    lay_out(widgets, {{0, 0, size.width, size.height}, corner_size}, left_corner(model));
    lay_out(widgets, {{viewport.size.width - size.width, 0, size.width, size.height}, corner_size},
            right_corner(model));
}

}

ui::Widgets battle_hud(const ui::Viewport& viewport, const BattleHudModel& model) {
    const FieldLayout layout = lay_out_field(viewport);
    ui::Widgets widgets;
    switch (layout.arrangement) {
        case Arrangement::beside: add_corners(widgets, viewport, layout, model); break;
        case Arrangement::narrow_sides:
            lay_out(widgets, layout.first, narrow_left(model));
            lay_out(widgets, layout.second, narrow_right(model));
            break;
        case Arrangement::above_and_below:
            lay_out(widgets, layout.first, top_strip(model));
            lay_out(widgets, layout.second, under_the_field(model).width(upright_note_width));
            break;
        case Arrangement::slim_bar: lay_out(widgets, layout.first, slim_bar(model, !layout.margin)); break;
    }
    if (layout.margin) lay_out(widgets, *layout.margin, note_of(model).padded(Gap::snug));
    return widgets;
}

}
