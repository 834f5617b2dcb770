#include "map_choice_screen.hpp"

#include "../common/menu_screen.hpp"
#include "map_grid.hpp"

namespace vt::screens {
namespace {

bool suits_the_setup(const Context& context, const battle::Map& map) {
    return battle::has_room(map, context.next_game.players,
                            context.next_game.enemies_by(context.services.settings()));
}

class MapChoiceScreen final : public MenuScreen {
public:
    explicit MapChoiceScreen(Context& context) : MenuScreen(context) { refresh(); }

    std::string_view name() const override { return "map_choice"; }
    std::optional<ui::Action> first_focus() const override { return grid_.first_focus(); }
    void uncover() override { refresh(); }

    Transition tick() override {
        if (next_game().map_name != marked_) refresh();
        return {};
    }

    Transition activate(ui::Action action) override {
        return Actions::dispatch(
            action, [&](Back) { return back(); }, [&](OpenMaps) { return opening(maps_screen(context())); },
            [&](ChooseMap chosen) {
                const MapCard& card = grid_.card(chosen);
                choose_map(context(), card.map ? services().maps.find(card.name) : nullptr);
                return back();
            });
    }

private:
    using Actions = ActionSet<Back, OpenMaps, ChooseMap>;

    Element layout() const override {
        return page(
            text("maps.choose"), grid_.element(upright()),
            row(Gap::medium, {back_button(), Actions::button(OpenMaps{}, {.text = text("maps.manage"),
                                                                          .symbol = Symbol::pencil})}));
    }

    void refresh() {
        marked_ = next_game().map_name;
        services().maps.refresh();
        std::vector<MapCard> cards{
            {.name = text("maps.generated"), .symbol = Symbol::dice, .chosen = !next_game().map}};
        for (const auto& [its_name, map] : services().maps.maps()) {
            const bool suits = suits_the_setup(context(), map);
            cards.push_back({.name = its_name,
                             .map = map,
                             .note = suits ? "" : text("maps.too_tight"),
                             .enabled = suits,
                             .chosen = next_game().map && marked_ == its_name});
        }
        grid_.show(std::move(cards));
        if (next_game().map) grid_.reveal(marked_);
    }

    MapGrid grid_;
    std::string marked_;
};

}

void choose_map(Context& context, const profile::NamedMap* chosen) {
    const bool is_usable = chosen != nullptr && suits_the_setup(context, chosen->map);
    context.next_game.map = is_usable ? std::optional{chosen->map} : std::nullopt;
    context.next_game.map_name = is_usable ? chosen->name : "";
}

ScreenPointer map_choice_screen(Context& context) {
    return std::make_unique<MapChoiceScreen>(context);
}

}
