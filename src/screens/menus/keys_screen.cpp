#include "../common/menu_screen.hpp"

namespace vt::screens {
namespace {

using ui::Control;

constexpr int keys_per_column = 5;
constexpr int keys_per_page = 2 * keys_per_column;
constexpr int keys_panel_height = 278;
constexpr int pad_button_width = 76;
constexpr auto gamepad_legend = name_list("move", "fire", "use", "offers", "pause", "twin", "start", "aim",
                                          "sell", "undo", "speed", "auto");

class KeysScreen final : public MenuScreen {
public:
    explicit KeysScreen(Context& context)
        : MenuScreen(context),
          page_(input().device == ui::Device::gamepad ? KeysPage::gamepad : KeysPage::tanks) {}

    std::string_view name() const override { return "keys"; }
    std::optional<ui::Action> first_focus() const override { return ShowKeys{page_}; }

    Transition activate(ui::Action action) override {
        listening_.reset();
        refused_ = false;
        displaced_.reset();
        return Actions::dispatch(
            action, [&](Back) { return back(); }, [&](ShowKeys shown) { page_ = shown.page; },
            [&](Rebind chosen) { listening_ = chosen.control; },
            [&](ResetKeys) { change_settings([](profile::Settings& changed) { changed.keys = {}; }); });
    }

    std::optional<Transition> intercept(const ui::Input& event) override {
        const auto* key = std::get_if<ui::KeyPressed>(&event);
        if (!listening_ || key == nullptr) return std::nullopt;
        if (key->repeated) return Transition{};
        const bool cancels = key->intent == ui::Intent::back || device_of(key->source) == ui::Device::gamepad;
        refused_ = !cancels && !ui::Bindings::may_bind(*listening_, key->name);
        if (!cancels)
            change_settings(
                [&](profile::Settings& changed) { displaced_ = changed.keys.bind(*listening_, key->name); });
        if (!refused_) listening_.reset();
        outputs().play(refused_ ? sound::Effect::refuse : sound::Effect::press);
        return Transition{};
    }

private:
    using Actions = ActionSet<Back, ShowKeys, Rebind, ResetKeys>;

    std::string short_name(Control control) const { return text("action", game::short_name_of(control)); }

    std::string full_name(Control control) const {
        const auto half = keyboard_half_of(control);
        if (!half) return short_name(control);
        return text("keys.of_half",
                    {{"action", short_name(control)}, {"half", text("source", name_of(*half))}});
    }

    Message message() const {
        if (refused_) return {text("keys.reserved"), theme::danger};
        if (listening_) return {text("keys.listening", {{"action", full_name(*listening_)}}), theme::accent};
        if (displaced_)
            return {text("keys.displaced",
                         {{"action", full_name(*displaced_)}, {"key", control_texts().key(*displaced_)}}),
                    theme::good};
        return {text(page_ == KeysPage::gamepad ? "keys.gamepad_advice" : "keys.advice"), theme::edge};
    }

    Element layout() const override {
        const Element tabs =
            row(Gap::medium, each(every<KeysPage>(), [this](KeysPage shown) {
                    return Actions::button(ShowKeys{shown},
                                           tab_look(text("keys", name_of(shown)), shown == page_));
                }));
        const Elements halves = times(2, [this](int half) {
            return page_ == KeysPage::gamepad ? legend_column(half) : key_column(half);
        });
        const Element keys =
            panel(row(upright() ? Gap::medium : Gap::huge, halves).padded(Gap::medium, Gap::small))
                .height(keys_panel_height);
        const Element buttons =
            row(Gap::large, {back_button(), Actions::button(ResetKeys{}, {.text = text("keys.defaults"),
                                                                          .symbol = Symbol::undo})});
        if (upright())
            return page(text("settings.keys"),
                        column(Gap::large, {tabs, keys, message_panel(message()).grow(),
                                            key_row(Control::pause).padded(Gap::huge)}),
                        buttons);
        return column(Gap::medium, {tabs, keys, message_panel(message()).grow(),
                                    row(Gap::large, {buttons, key_row(Control::pause)})})
            .padded(Gap::large, Gap::snug);
    }

    Element key_column(int half) const {
        const Element title = row(Gap::medium, {only_if(!upright(), spacer()),
                                                centred(text("source", name_of(every<ui::Source>()[half])),
                                                        TextSize::small, theme::dim_text)});
        return column(
            Gap::snug,
            joined({only_if(page_ == KeysPage::tanks, title)}, times(keys_per_column, [&](int line) {
                       return key_row(
                           every<Control>()[index_of(page_) * keys_per_page + half * keys_per_column + line]);
                   })));
    }

    Element key_row(Control control) const {
        const Colour face = displaced_ == control ? theme::good : theme::button;
        return row(Gap::medium,
                   {label(short_name(control),
                          {TextSize::body, theme::text, Align::right, control == Control::pause}),
                    Actions::button(Rebind{control},
                                    {.text = listening_ == control ? "?" : control_texts().key(control),
                                     .face = listening_ == control ? theme::selected : face})});
    }

    Element legend_column(int half) const {
        constexpr int lines = gamepad_legend.size() / 2;
        return column(Gap::snug,
                      times(lines,
                            [&](int line) {
                                const std::string_view use = gamepad_legend[half * lines + line];
                                return row(Gap::small,
                                           {label(text("action", use), {TextSize::body, theme::text}),
                                            well(centred(text("pad", use), TextSize::body, theme::text)
                                                     .padded(Gap::tiny))
                                                .width(pad_button_width)})
                                    .grow();
                            }))
            .padded(Gap::none, Gap::snug);
    }

    KeysPage page_;
    std::optional<Control> listening_;
    std::optional<Control> displaced_;
    bool refused_ = false;
};

}

ScreenPointer keys_screen(Context& context) {
    return std::make_unique<KeysScreen>(context);
}

}
