#include "map_choice_screen.hpp"

#include "map_grid.hpp"
#include "voxel_tanks/screens/maps/maps.hpp"

namespace vt::screens::map_editor {
namespace {

bool suits_the_setup(const Context& context, const battle::Map& map) {
    return battle::has_room(map, context.launch.players, context.enemies());
}

class MapChoiceScreen final : public Screen {
public:
    explicit MapChoiceScreen(Context& context) : Screen(context) { restock(); }

    std::string_view name() const override { return "map_choice"; }
    std::optional<ui::WidgetId> first_focus() const override {
        return ui::WidgetId{"card", rack_.slot_of_bookmark()};
    }
    void uncover() override { restock(); }

    Transition tick() override {
        if (context().launch.map_name != marked_) restock();
        return {};
    }

    ui::Widgets widgets() const override {
        ui::Widgets widgets;
        Form form(widgets, ui::Canvas::for_menu(context().viewport));
        rack_.add_to(form, text("maps.choose"));
        add_back_button(form, context(), ui::column_of(footer_of(form), 0, 2, gap));
        form.button(ui::column_of(footer_of(form), 1, 2, gap),
                    {.id = {"maps"}, .text = text("maps.manage"), .symbol = Symbol::pencil});
        return widgets;
    }

    Transition activate(ui::WidgetId id) override {
        if (id.name == "maps") return {Transition::Kind::open, maps_screen(context())};
        if (id.name == "card") {
            const Card& card = rack_.card_in(id.index);
            choose_map(context(), card.map ? context().maps.find(card.name) : nullptr);
        }
        if (id.name != "page") return back();
        rack_.turn_pages(id.index);
        return {};
    }

    std::optional<Transition> intercept(const ui::Input& input) override {
        return rack_.turns_for(input) ? std::optional{Transition{}} : std::nullopt;
    }

private:
    void restock() {
        const game::GameOptions& launch = context().launch;
        marked_ = launch.map_name;
        context().maps.refresh();
        std::vector<Card> cards{
            {.name = text("maps.generated"), .symbol = Symbol::dice, .chosen = !launch.map}};
        for (const auto& [its_name, map] : context().maps.maps()) {
            const bool suits = suits_the_setup(context(), map);
            cards.push_back({.name = its_name,
                             .map = map,
                             .note = suits ? "" : text("maps.too_tight"),
                             .enabled = suits,
                             .chosen = launch.map && launch.map_name == its_name});
        }
        rack_.hold(std::move(cards));
        if (launch.map) rack_.turn_to(launch.map_name);
    }

    CardRack rack_;
    std::string marked_;
};

}

void choose_map(Context& context, const profile::NamedMap* chosen) {
    const bool is_usable = chosen != nullptr && suits_the_setup(context, chosen->map);
    context.launch.map = is_usable ? std::optional{chosen->map} : std::nullopt;
    context.launch.map_name = is_usable ? chosen->name : "";
}

}

namespace vt::screens {

ScreenPointer map_choice_screen(Context& context) {
    return std::make_unique<map_editor::MapChoiceScreen>(context);
}

}
