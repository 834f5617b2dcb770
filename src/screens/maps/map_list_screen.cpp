#include "../common/menu_screen.hpp"
#include "map_details_screen.hpp"
#include "map_grid.hpp"
#include "new_map.hpp"
#include "pasted_map.hpp"

namespace vt::screens {
namespace {

class MapListScreen final : public MenuScreen {
public:
    explicit MapListScreen(Context& context) : MenuScreen(context) { services().maps.refresh(); }

    std::string_view name() const override { return "maps"; }
    std::optional<ui::Action> first_focus() const override {
        return cards() == 0 ? ui::Action(NewEmptyMap{}) : grid_.first_focus(cards());
    }
    void on_return() override { services().maps.refresh(); }

    Transition activate(ui::Action action) override {
        return Actions::dispatch(
            action, [&](Back) { return back(); },
            [&](NewEmptyMap) { return edit({next_map_name(context())}); },
            [&](NewGeneratedMap) { return edit_generated(); },
            [&](PasteCode) { paste_map(context(), revealer()); },
            [&](ChooseMap chosen) {
                const profile::NamedMap* map = services().maps.find(names().at(chosen.index));
                return map == nullptr ? Transition{}
                                      : open_screen(map_details_screen(context(), *map, revealer()));
            });
    }

    std::optional<Transition> intercept(const ui::Input& event) override {
        if (std::holds_alternative<ui::FocusGained>(event)) services().maps.refresh();
        const auto* key = std::get_if<ui::KeyPressed>(&event);
        if (key != nullptr && key->intent == ui::Intent::paste && !key->repeated)
            return activate(PasteCode{});
        return std::nullopt;
    }

private:
    using Actions = ActionSet<Back, NewEmptyMap, NewGeneratedMap, PasteCode, ChooseMap>;

    const std::vector<std::string>& names() const { return services().maps.names(); }
    int cards() const { return static_cast<int>(names().size()); }

    Element layout() const override {
        const Element maps = cards() == 0
                                 ? invitation(Symbol::map, text("maps.none"), text("maps.invitation"))
                                 : grid_.element(cards(), upright());
        const Element paste =
            Actions::button(PasteCode{}, {.text = text("maps.paste"), .symbol = Symbol::paste});
        return page(text("maps.heading"), column(Gap::large, {maps.grow(), only_if(upright(), paste)}),
                    row(Gap::medium, {back_button().width(narrow_back_width),
                                      Actions::button(NewEmptyMap{}, {.text = text("maps.new_empty"),
                                                                      .symbol = Symbol::plus,
                                                                      .face = theme::accent}),
                                      Actions::button(NewGeneratedMap{}, {.text = text("maps.new_generated"),
                                                                          .symbol = Symbol::dice}),
                                      only_if(!upright(), paste)}));
    }

    Transition edit_generated() {
        const profile::NamedMap generated{next_map_name(context()), random_map(context())};
        services().maps.add(generated, revealer());
        return edit(generated);
    }

    Transition edit(profile::NamedMap map) {
        return open_screen(std::make_unique<EditorScreen>(context(), std::move(map), revealer()));
    }

    OnSaved revealer() {
        return lifetime_.guard([this](const std::string& saved_as) {
            if (const auto place = place_of_map(services().maps, saved_as)) grid_.reveal(*place);
        });
    }

    MapGrid grid_{[this](int place) { return card_for(services(), names()[place]); }};
    Lifetime lifetime_;
};

}

ScreenPointer maps_screen(Context& context) {
    return std::make_unique<MapListScreen>(context);
}

}
