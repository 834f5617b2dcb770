#include "map_choice_screen.hpp"

#include "../common/menu_screen.hpp"
#include "map_grid.hpp"

namespace vt::screens {
namespace {

bool suits_the_setup(const Context& context, const battle::Map& map) {
    return !map.mission && battle::has_room(map, context.next_game.players,
                                            context.next_game.enemies_by(context.services.settings()));
}

class MapChoiceScreen final : public MenuScreen {
public:
    explicit MapChoiceScreen(Context& context) : MenuScreen(context) { refresh(); }

    std::string_view name() const override { return "map_choice"; }
    std::optional<ui::Action> first_focus() const override { return grid_.first_focus(cards()); }
    void on_return() override { refresh(); }

    Transition tick() override {
        if (next_game().map_name != marked_) reveal_chosen();
        return {};
    }

    Transition activate(ui::Action action) override {
        return Actions::dispatch(
            action, [&](Back) { return back(); },
            [&](OpenMaps) { return open_screen(maps_screen(context())); },
            [&](ChooseMap chosen) { return choose(chosen.index); });
    }

private:
    using Actions = ActionSet<Back, OpenMaps, ChooseMap>;

    Element layout() const override {
        return page(
            text("maps.choose"), grid_.element(cards(), upright()),
            row(Gap::medium, {back_button(), Actions::button(OpenMaps{}, {.text = text("maps.manage"),
                                                                          .symbol = Symbol::pencil})}));
    }

    int cards() const { return 1 + static_cast<int>(services().maps.names().size()); }

    MapCard card_at(int place) const {
        if (place == 0)
            return {.name = text("maps.generated"), .symbol = Symbol::dice, .chosen = !next_game().map};
        MapCard card = card_for(services(), services().maps.names()[place - 1]);
        card.chosen = next_game().map && next_game().map_name == card.name;
        if (card.map && !suits(card.name, *card.map)) {
            card.note = text(card.map->mission ? "maps.is_mission" : "maps.too_tight");
            card.enabled = false;
        }
        return card;
    }

    bool suits(const std::string& map_name, const battle::Map& map) const {
        std::optional<Suitability>& known = suitability_[map_name];
        if (!known || known->map != map) known = Suitability{map, suits_the_setup(context(), map)};
        return known->suits;
    }

    Transition choose(int place) {
        const MapCard card = card_at(place);
        if (place > 0 && !card.map) return {};
        choose_map(context(), card.map ? services().maps.find(card.name) : nullptr);
        return back();
    }

    void refresh() {
        services().maps.refresh();
        reveal_chosen();
    }

    void reveal_chosen() {
        marked_ = next_game().map_name;
        if (const auto place = place_of_map(services().maps, marked_); place && next_game().map)
            grid_.reveal(1 + *place);
    }

    struct Suitability {
        battle::Map map;
        bool suits = false;
    };

    MapGrid grid_{[this](int place) { return card_at(place); }};
    mutable std::map<std::string, std::optional<Suitability>> suitability_;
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
