#include "setup_base.hpp"

#include "voxel_tanks/core/numbers.hpp"

namespace vt::screens {
namespace {

constexpr int showcase_width = 182;
constexpr int best_score_height = 96;
constexpr std::size_t digits_in_a_seed = 20;

}

std::string SetupBase::text_to_copy() const {
    return next_game().seed ? std::to_string(*next_game().seed) : "";
}

Transition SetupBase::start() const {
    game::GameOptions shown = options();
    shown.enemies = shown.enemies_by(settings());
    shown.difficulty = difficulty();
    return {Transition::Kind::start_over, game_screen(context(), mode_, shown)};
}

Transition SetupBase::ask_for_seed() const {
    return open_screen(
        entry_screen(context(), {.heading = text("seed.heading"),
                                 .value = text_to_copy(),
                                 .alphabet = Alphabet::digits,
                                 .longest = digits_in_a_seed,
                                 .accept = [&seed = next_game().seed](const std::string& digits) {
                                     seed = whole_number_in<Seed>(digits);
                                 }}));
}

Element SetupBase::captioned(std::string_view caption, const Element& control, std::string remark) const {
    const bool has_remark = !remark.empty();
    const Element words =
        row(Gap::none,
            {label(text(caption)), only_if(has_remark, label(std::move(remark), {.align = Align::right}))});
    return column(Gap::tiny, {words.height(roomy_line), control});
}

Element SetupBase::difficulty_choice(std::string remark) const {
    const Elements buttons = each(every<Difficulty>(), [this](Difficulty offered) {
        return SharedActions::button(ChooseDifficulty{offered},
                                     difficulty_look(services().texts, offered, difficulty()));
    });
    return captioned("setup.difficulty", row(Gap::medium, buttons), std::move(remark));
}

Element SetupBase::seed_choice() const {
    return captioned(
        "seed.heading",
        SharedActions::button(EnterSeed{}, {.text = next_game().seed ? text_to_copy() : text("seed.any"),
                                            .symbol = Symbol::dice}));
}

Element SetupBase::showcase() const {
    const replay::LeaderboardKey leaderboard = options().leaderboard(mode_, settings());
    const Score best = services().profile.scores().best_of(leaderboard);
    const Element record =
        well(column(Gap::small, {centred(text("setup.best")),
                                 best > 0 ? numerals(with_commas(best), TextSize::large)
                                          : centred(text("setup.no_best"), TextSize::large, theme::text),
                                 centred(setup_summary(services().texts, leaderboard))})
                 .padded(Gap::small))
            .height(best_score_height);
    if (upright()) return panel(row(Gap::medium, {showpiece(), record}).padded(Gap::large, Gap::medium));
    return panel(column(Gap::medium, {showpiece().grow(), record}).padded(Gap::large));
}

Element SetupBase::layout() const {
    const Element card = panel(column(Gap::snug, choices()).padded(Gap::large));
    const Element body = upright() ? column(Gap::large, {showcase().grow(), card})
                                   : row(Gap::large, {showcase().width(showcase_width), card});
    const Element play = SharedActions::button(Play{mode_}, go_look(text("setup", name_of(mode_))));
    return page(game_title(services().texts, mode_, options().leaderboard(mode_, settings()).players), body,
                row(Gap::large, {back_button().width(upright() ? narrow_back_width : showcase_width), play}));
}

ScreenPointer setup_screen(Context& context, Mode mode, int players) {
    if (mode == Mode::expedition) return expedition_setup_screen(context, players);
    return mode == Mode::battle ? battle_setup_screen(context, players) : defense_setup_screen(context, mode);
}

}
