#pragma once

#include <deque>

#include "player.hpp"
#include "virtual_pad.hpp"
#include "voxel_tanks/ui/navigator.hpp"

namespace vt::test {

struct Route {
    ui::WidgetId to;
    std::vector<Direction> steps;
    bool changes_something = false;
};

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
            Route further = routes.back();
            ui::Navigator navigator(further.to);
            further.changes_something |=
                navigator.press(widgets, {.intent = ui::intent_of(direction)}).activated.has_value();
            further.to = navigator.focus().value();
            further.steps.push_back(direction);
            open.push_back(further);
        }
    }
    return routes;
}

template <class Step>
void walk_to(Player& player, ui::WidgetId id, Step step) {
    const std::vector<Route> routes = routes_by_arrows(player.game.stack());
    const auto route = std::ranges::find(routes, id, &Route::to);
    INFO("looking for " << id.name << " on " << player.screen());
    REQUIRE(route != routes.end());
    std::ranges::for_each(route->steps, step);
    player.frame();
}

inline void walk_by_keys(Player& player, ui::WidgetId id) {
    walk_to(player, id, [](Direction direction) {
        Player::key(arrow_keys[index_of(direction)], true);
        Player::key(arrow_keys[index_of(direction)], false);
    });
}

inline void walk_by_pad(Player& player, const VirtualPad& pad, ui::WidgetId id) {
    walk_to(player, id, [&](Direction direction) { pad.click(pad_directions[index_of(direction)]); });
}

inline void choose_by_keys(Player& player, std::initializer_list<ui::WidgetId> buttons) {
    for (const ui::WidgetId id : buttons) {
        walk_by_keys(player, id);
        player.press(SDL_SCANCODE_RETURN);
    }
}

inline void choose_by_pad(Player& player, const VirtualPad& pad,
                          std::initializer_list<ui::WidgetId> buttons) {
    for (const ui::WidgetId id : buttons) {
        walk_by_pad(player, pad, id);
        pad.click(SDL_CONTROLLER_BUTTON_A);
        player.frame();
    }
}

}
