#include "map_details_screen.hpp"
#include "map_grid.hpp"
#include "new_map.hpp"
#include "voxel_tanks/screens/maps/maps.hpp"

namespace vt::screens::map_editor {
namespace {

class Gallery final : public Screen {
public:
    explicit Gallery(Context& context) : Screen(context) { restock(); }

    std::string_view name() const override { return "maps"; }
    std::optional<ui::WidgetId> first_focus() const override {
        return ui::WidgetId{rack_.is_empty() ? "empty" : "card"};
    }
    void uncover() override { restock(); }

    Transition tick() override {
        if (context().maps.maps().size() != stocked_) restock();
        return {};
    }

    ui::Widgets widgets() const override {
        ui::Widgets widgets;
        Form form(widgets, ui::Canvas::for_menu(context().viewport));
        rack_.add_to(form, text("maps.heading"));
        if (rack_.is_empty()) add_invitation(form);
        const Rect footer = footer_of(form);
        const Rect way_back{footer.x, footer.y, form.upright() ? 80 : 146, footer.height};
        const Rect beginnings{way_back.right() + gap, footer.y, footer.width - way_back.width - gap,
                              footer.height};
        add_back_button(form, context(), way_back);
        form.button(
            ui::column_of(beginnings, 0, 2, gap),
            {.id = {"empty"}, .text = text("maps.new_empty"), .symbol = Symbol::plus, .face = theme::accent});
        form.button(ui::column_of(beginnings, 1, 2, gap), {.id = {"generated"},
                                                           .text = text("maps.new_generated"),
                                                           .symbol = Symbol::dice,
                                                           .face = theme::good});
        return widgets;
    }

    Transition activate(ui::WidgetId id) override {
        if (id.name == "back") return back();
        if (id.name == "empty") return edit({next_map_name(context())});
        if (id.name == "generated") {
            const battle::Map map = random_map(context());
            last_kept_ = context().maps.add(next_map_name(context()), map);
            return edit({last_kept_, map});
        }
        if (id.name == "card") {
            const Card& card = rack_.card_in(id.index);
            return {Transition::Kind::open,
                    map_sheet(context(), {card.name, card.map.value()}, bookmarker())};
        }
        rack_.turn_pages(id.index);
        return {};
    }

    std::optional<Transition> intercept(const ui::Input& input) override {
        if (std::holds_alternative<ui::FocusGained>(input)) restock();
        return rack_.turns_for(input) ? std::optional{Transition{}} : std::nullopt;
    }

private:
    void restock() {
        context().maps.refresh();
        stocked_ = context().maps.maps().size();
        std::vector<Card> cards;
        for (const auto& [its_name, map] : context().maps.maps()) cards.push_back({its_name, map});
        for (const profile::BrokenMap& broken : context().maps.broken())
            cards.push_back(card_for(context(), broken));
        rack_.hold(std::move(cards));
        rack_.turn_to(std::exchange(last_kept_, {}));
    }

    void add_invitation(Form& form) const {
        const Rect panel = form.centred(form.canvas().design().height / 2 - 120, 360, 220);
        form.panel(panel);
        form.icon(form.centred(panel.y + 22, 60, 60), Symbol::map, theme::accent);
        form.label(form.centred(panel.y + 94, 336, 36), text("maps.none"),
                   {TextSize::large, theme::text, Align::centre});
        form.label(form.centred(panel.y + 136, 320, 66), text("maps.invitation"), {.align = Align::centre});
    }

    Transition edit(profile::NamedMap map) {
        return {Transition::Kind::open,
                std::make_unique<EditorScreen>(context(), std::move(map), bookmarker())};
    }

    OnKept bookmarker() {
        return [this](const std::string& kept_as) { last_kept_ = kept_as; };
    }

    CardRack rack_;
    std::size_t stocked_ = 0;
    std::string last_kept_;
};

}
}

namespace vt::screens {

ScreenPointer maps_screen(Context& context) {
    return std::make_unique<map_editor::Gallery>(context);
}

}
