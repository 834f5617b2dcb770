#include "choice_screens.hpp"

#include "../common/menu_screen.hpp"
#include "../defense/defense_facts.hpp"
#include "../widgets/dialog.hpp"
#include "siege_panels.hpp"
#include "voxel_tanks/ui/contrast.hpp"

namespace vt::screens {
namespace {

constexpr Ticks choice_guard_time = ticks(500ms);
constexpr int choice_card_width = 176;
constexpr int choice_card_height = 216;
constexpr int price_height = 36;
constexpr int upright_card_height = 108;
constexpr int choice_picture_side = 84;
constexpr int choice_title_height = 22;

struct Option {
    siege::Command command;
    Picture picture;
    std::string title;
    std::string gain;
    std::string price;
};

class SiegeChoiceScreen final : public MenuScreen {
public:
    SiegeChoiceScreen(Context& context, SiegeScreen& game, std::string_view name, std::vector<Option> options)
        : MenuScreen(context), game_(game), name_(name), options_(std::move(options)) {}

    std::string_view name() const override { return name_; }
    std::optional<ui::Action> first_focus() const override {
        return Choose{static_cast<int>(options_.size() - 1) / 2};
    }
    Ticks ignores_input_for() const override { return choice_guard_time; }
    Transition back() override { return can_undo() ? activate(Undo{}) : Transition{}; }

    std::optional<Transition> intercept(const ui::Input& event) override {
        const auto* key = std::get_if<ui::KeyPressed>(&event);
        const auto slot = key != nullptr && !key->repeated ? slot_of(key->intent) : std::nullopt;
        return slot && *slot < options_.size() ? std::optional{close_with(options_[*slot].command)}
                                               : std::nullopt;
    }

    Transition activate(ui::Action action) override {
        return Actions::dispatch(
            action, [&](Choose chosen) { return close_with(options_[chosen.index].command); },
            [&](Undo) { return close_with(defense::Command{defense::Undo{}}); },
            [](LeaveGame) { return Transition{Transition::Kind::change_scene}; });
    }

private:
    using Actions = ActionSet<Choose, Undo, LeaveGame>;

    bool can_undo() const {
        return !refusal_of(game_.state(), game_.game().rules(), defense::Command{defense::Undo{}});
    }

    Transition close_with(const siege::Command& command) {
        game_.choose(command);
        return {Transition::Kind::close};
    }

    Element option_card(int index) const {
        const Option& option = options_[index];
        const Align align = upright() ? Align::left : Align::centre;
        const Element words = column(
            Gap::tiny,
            {label(option.title, {TextSize::large, theme::text, align}).height(choice_title_height),
             label(option.gain, {TextSize::body, theme::text, align}).grow(),
             only_if(
                 !option.price.empty(),
                 label(option.price, {TextSize::body, ui::legible_on(theme::accent, theme::danger), align})
                     .grow())});
        const Element face =
            upright()
                ? row(Gap::medium, {picture(option.picture).square(choice_picture_side), words})
                : column(Gap::tiny, {picture(option.picture).height(choice_picture_side), words.grow()});
        return layers({Actions::button(Choose{index}, {}), above_the_lip(face).padded(Gap::snug)})
            .height(upright() ? upright_card_height
                              : choice_card_height - (option.price.empty() ? price_height : 0));
    }

    Element layout() const override {
        const int count = static_cast<int>(options_.size());
        const Element way_out =
            can_undo() ? Actions::button(Undo{}, {.text = text("siege.take_back"), .symbol = Symbol::undo})
                       : Actions::button(LeaveGame{}, {.text = text("pause.save"), .symbol = Symbol::disk});
        return dialog(
            text("siege.choose", name_), theme::banner,
            column(Gap::medium,
                   {side_by_side_or_stacked(Gap::medium,
                                            times(count, [this](int index) { return option_card(index); })),
                    way_out}),
            upright() ? dialog_width
                      : count * (choice_card_width + units(Gap::medium)) + 2 * units(Gap::huge));
    }

    SiegeScreen& game_;
    std::string_view name_;
    std::vector<Option> options_;
};

}

ScreenPointer pact_screen(Context& context, SiegeScreen& game) {
    const game::Services& services = context.services;
    std::vector<Option> options;
    for (const siege::Pact pact : game.state().pact_offers)
        options.push_back({siege::TakePact{pact},
                           services.sprites.portrait(scene::emblem_of(services.sprites.library(), pact)),
                           services.texts("pact", name_of(pact)), services.texts("pact_gain", name_of(pact)),
                           services.texts("pact_price", name_of(pact))});
    return std::make_unique<SiegeChoiceScreen>(context, game, "pact", std::move(options));
}

ScreenPointer branch_screen(Context& context, SiegeScreen& game, defense::PadId pad) {
    const ui::Texts& texts = context.services.texts;
    const defense::State& site = game.state().site;
    std::vector<Option> options;
    for (const defense::Branch branch : branches_of(site.build_state.pad(pad).tower.value().kind)) {
        const defense::Command choice = defense::ChooseBranch{pad, branch};
        const defense::Tower result = preview(site, game.game().rules().site, choice).tower().value();
        options.push_back({choice, game.game().view().art().portrait(result), tower_name(texts, result),
                           form_line(texts, result)});
    }
    return std::make_unique<SiegeChoiceScreen>(context, game, "branch", std::move(options));
}

}
