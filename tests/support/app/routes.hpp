#pragma once

#include <deque>

#include "support/app/player.hpp"
#include "support/app/virtual_pad.hpp"
#include "voxel_tanks/ui/navigator.hpp"

namespace vt::test::playing {

struct Route {
    ui::Action to;
    std::vector<Direction> steps;
    bool changes_something = false;
};

inline bool scrolls_a_list(const ui::Widgets& widgets, ui::Action from, ui::Action to) {
    const auto is_in = [&](const ui::Widget& list, ui::Action action) {
        return list.box.holds(find_button(widgets, action)->box.centre());
    };
    return std::ranges::any_of(widgets, [&](const ui::Widget& widget) {
        const auto* area = std::get_if<ui::ScrollArea>(&widget.content);
        return area != nullptr && area->position->shape().hidden_rows() > 0 && is_in(widget, from) &&
               !is_in(widget, to);
    });
}

inline std::vector<Route> routes_by_arrows(const screens::ScreenStack& stack) {
    const ui::Widgets widgets = stack.widgets();
    INFO("on " << stack.top().name());
    REQUIRE(stack.focus());
    std::vector<Route> routes;
    for (std::deque<Route> open{{stack.focus().value()}}; !open.empty(); open.pop_front()) {
        const auto harmless = std::ranges::find(open, false, &Route::changes_something);
        if (harmless != open.end()) std::rotate(open.begin(), harmless, harmless + 1);
        if (std::ranges::count(routes, open.front().to, &Route::to) > 0) continue;
        routes.push_back(open.front());
        for (const Direction direction : directions) {
            if (stack.top().action_of_arrow(routes.back().to, direction)) continue;
            Route further = routes.back();
            ui::Navigator navigator(further.to);
            further.changes_something |=
                navigator.press(widgets, {.intent = ui::intent_of(direction)}).activated.has_value();
            further.to = navigator.focus().value();
            further.changes_something |= scrolls_a_list(widgets, routes.back().to, further.to);
            further.steps.push_back(direction);
            open.push_back(further);
        }
    }
    return routes;
}

template <class Step>
void walk_to(Player& player, ui::Action action, Step step) {
    player.wait_for_panel();
    const std::vector<Route> routes = routes_by_arrows(player.game.stack());
    const auto route = std::ranges::find(routes, action, &Route::to);
    INFO("looking for " << action.type_name() << " on " << player.screen());
    REQUIRE(route != routes.end());
    std::ranges::for_each(route->steps, step);
    player.frame();
}

inline void walk_by_keys(Player& player, ui::Action action) {
    walk_to(player, action, [](Direction direction) {
        Player::key(arrow_keys[index_of(direction)], true);
        Player::key(arrow_keys[index_of(direction)], false);
    });
}

inline void walk_by_pad(Player& player, const VirtualPad& pad, ui::Action action) {
    walk_to(player, action, [&](Direction direction) { pad.click(pad_directions[index_of(direction)]); });
}

inline void choose_by_keys(Player& player, std::initializer_list<ui::Action> buttons) {
    for (const ui::Action action : buttons) {
        walk_by_keys(player, action);
        player.press(SDL_SCANCODE_RETURN);
    }
}

inline void choose_by_pad(Player& player, const VirtualPad& pad, std::initializer_list<ui::Action> buttons) {
    for (const ui::Action action : buttons) {
        walk_by_pad(player, pad, action);
        pad.click(SDL_CONTROLLER_BUTTON_A);
        player.frame();
    }
}

}
