#include "../common/menu_screen.hpp"
#include "map_details_screen.hpp"
#include "map_grid.hpp"
#include "new_map.hpp"

namespace vt::screens {
namespace {

constexpr Size invitation_panel{360, 220};
constexpr int invitation_icon_side = 60;

class MapListScreen final : public MenuScreen {
public:
    explicit MapListScreen(Context& context) : MenuScreen(context) { refresh(); }

    std::string_view name() const override { return "maps"; }
    std::optional<ui::Action> first_focus() const override {
        return grid_.is_empty() ? ui::Action(NewEmptyMap{}) : grid_.first_focus();
    }
    void uncover() override { refresh(); }

    Transition tick() override {
        if (services().maps.maps().size() != maps_shown_) refresh();
        return {};
    }

    Transition activate(ui::Action action) override {
        return Actions::dispatch(
            action, [&](Back) { return back(); },
            [&](NewEmptyMap) { return edit({next_map_name(context())}); },
            [&](NewGeneratedMap) { return edit_generated(); },
            [&](ChooseMap chosen) {
                const MapCard& card = grid_.card(chosen);
                return opening(map_details_screen(context(), {card.name, card.map.value()}, remember_name()));
            });
    }

    std::optional<Transition> intercept(const ui::Input& event) override {
        if (std::holds_alternative<ui::FocusGained>(event)) refresh();
        return std::nullopt;
    }

private:
    using Actions = ActionSet<Back, NewEmptyMap, NewGeneratedMap, ChooseMap>;

    void refresh() {
        profile::MapStore& store = services().maps;
        store.refresh();
        maps_shown_ = store.maps().size();
        std::vector<MapCard> cards;
        for (const auto& [its_name, map] : store.maps()) cards.push_back({its_name, map});
        for (const profile::BrokenMap& broken : store.broken())
            cards.push_back(card_for(services().texts, broken));
        grid_.show(std::move(cards));
        grid_.reveal(std::exchange(last_saved_, {}));
    }

    Element layout() const override {
        return page(text("maps.heading"), grid_.is_empty() ? invitation() : grid_.element(upright()),
                    row(Gap::medium, {back_button().width(upright() ? narrow_back_width : wide_back_width),
                                      Actions::button(NewEmptyMap{}, {.text = text("maps.new_empty"),
                                                                      .symbol = Symbol::plus,
                                                                      .face = theme::accent}),
                                      Actions::button(NewGeneratedMap{}, {.text = text("maps.new_generated"),
                                                                          .symbol = Symbol::dice,
                                                                          .face = theme::good})}));
    }

    Element invitation() const {
        return panel(column(Gap::medium, {icon(Symbol::map, theme::accent).square(invitation_icon_side),
                                          centred(text("maps.none"), TextSize::large, theme::text).grow(),
                                          centred(text("maps.invitation")).grow(2)})
                         .padded(Gap::large, Gap::huge))
            .width(invitation_panel.width)
            .height(invitation_panel.height);
    }

    Transition edit_generated() {
        const battle::Map map = random_map(context());
        last_saved_ = services().maps.add(next_map_name(context()), map);
        return edit({last_saved_, map});
    }

    Transition edit(profile::NamedMap map) {
        return opening(std::make_unique<EditorScreen>(context(), std::move(map), remember_name()));
    }

    OnSaved remember_name() {
        return [this](const std::string& saved_as) { last_saved_ = saved_as; };
    }

    MapGrid grid_;
    std::size_t maps_shown_ = 0;
    std::string last_saved_;
};

}

ScreenPointer maps_screen(Context& context) {
    return std::make_unique<MapListScreen>(context);
}

}
