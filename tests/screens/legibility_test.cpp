#include <map>
#include <set>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "support/app/defending.hpp"
#include "support/app/tour.hpp"
#include "support/app/won_missions.hpp"
#include "support/colour_vision.hpp"
#include "support/played_games.hpp"

namespace vt::test::screens_tests {

using namespace playing;

namespace {

constexpr double least_contrast = 4.5;
constexpr std::array reading_sizes{Size{640, 480},   Size{480, 640},   Size{800, 600},
                                   Size{900, 900},   Size{1280, 720},  Size{1366, 768},
                                   Size{1920, 1080}, Size{1080, 1920}, Size{3840, 2160}};

Colour colour_at(const ui::Drawing& drawing, Pixel at) {
    if (const auto* fill = std::get_if<ui::Fill>(&drawing); fill != nullptr && fill->box.holds(at))
        return fill->colour;
    const auto* image = std::get_if<ui::Image>(&drawing);
    if (image == nullptr || !image->box.holds(at)) return {};
    const Pixel inside = at - image->box.corner();
    const Colour colour = image->picture->at(inside.x * image->picture->width() / image->box.width,
                                             inside.y * image->picture->height() / image->box.height);
    return faded(lit(colour, light_of(image->tint)), image->opacity);
}

Colour painted_at(std::span<const ui::Drawing> drawings, Pixel at, Colour scenery) {
    for (const ui::Drawing& drawing : drawings) {
        Colour colour = colour_at(drawing, at);
        if (const std::uint8_t cover = std::exchange(colour.alpha, opaque); cover > 0)
            scenery = mixed(scenery, colour, intensity(cover) / opaque);
    }
    return scenery;
}

double worst_contrast(const ui::Text& text, Rect body, std::span<const ui::Drawing> behind) {
    if (text.outlined) return contrast_between(text.colour, text.shadow);
    double worst = contrast_between(black, white);
    for (const Pixel at : {body.corner(), body.centre(), Pixel{body.right() - 1, body.bottom() - 1}})
        for (const Colour scenery : {black, white})
            worst = std::min(worst, contrast_between(text.colour, painted_at(behind, at, scenery)));
    return worst;
}

template <class Holds>
bool has_ink_where(const platform::TextBitmap& rendered, Holds holds) {
    for (int y = 0; y < rendered.bitmap.height(); ++y)
        for (int x = 0; x < rendered.bitmap.width(); ++x)
            if (rendered.bitmap.at(x, y).alpha > opaque / 2 && holds(rendered.corner + Pixel{x, y}))
                return true;
    return false;
}

bool ink_leaves(Rect window, const platform::TextBitmap& rendered) {
    return has_ink_where(rendered, [&](Pixel at) { return !window.holds(at); });
}

bool inks_meet(const platform::TextBitmap& one, const platform::TextBitmap& other) {
    return has_ink_where(one, [&](Pixel at) {
        const auto [x, y] = at - other.corner;
        return other.bitmap.holds(x, y) && other.bitmap.at(x, y).alpha > opaque / 2;
    });
}

class LegibilityChecker {
public:
    void read(Player& player) {
        for (const Size size : reading_sizes) {
            player.game.lay_out_for({size});
            for (const bool larger : {true, false}) {
                player.game.profile().change_settings(
                    [&](profile::Settings& settings) { settings.larger_text = larger; });
                place_ = fmt::format("{}x{}{}", size.width, size.height, larger ? "+" : "");
                read_layout(player);
            }
        }
        player.frame();
    }

    std::string faults() const {
        std::string all;
        for (const auto& [fault, places] : faults_)
            all += fmt::format("{} at {}\n", fault, fmt::join(places, " "));
        return all;
    }

    struct Growth {
        int texts = 0;
        int grown = 0;
    };

    const std::map<Size, Growth>& growth() const { return growth_; }

private:
    struct SetText {
        ui::Text text;
        Rect reach;
        std::size_t drawing;
        const platform::Paragraph* paragraph;
    };

    void read_layout(Player& player) {
        screen_ = player.screen();
        const Rect window = player.game.viewport().whole();
        platform::Typesetter& typesetter = player.game.painter().typesetter();
        ui::DrawList list;
        draw_widgets(list, player.game.stack().widgets(), {.focused = player.game.stack().focus()});
        std::vector<SetText> earlier;
        for (std::size_t index = 0; index < list.size(); ++index) {
            const auto* text = std::get_if<ui::Text>(&list[index]);
            if (text == nullptr || text->text.empty()) continue;
            const platform::Paragraph& paragraph = fitted(typesetter, *text);
            const SetText set{bare(*text), paragraph.body.inset(0, -paragraph.type.height / 2 - 2), index,
                              &paragraph};
            if (!paragraph.fits) note(*text, "does not fit");
            if (overlap(set.reach, window) != set.reach && ink_leaves(window, typesetter.render(set.text)))
                note(*text, "leaves the window");
            if (spelt_.insert(text->text).second && !typesetter.has_glyphs_for(text->text))
                note(*text, "lacks a glyph");
            if (const double contrast = worst_contrast(*text, paragraph.body, std::span(list).first(index));
                contrast < least_contrast)
                note(*text, fmt::format("has a contrast of {:.1f}", contrast));
            for (const SetText& other : earlier)
                if (collide(typesetter, list, other, set))
                    note(*text, fmt::format("runs into '{}'", other.text.text));
            if (text->enlarged)
                count_growth(window.size(),
                             paragraph.type.height > fitted(typesetter, ordinary(*text)).type.height);
            earlier.push_back(set);
        }
    }

    const platform::Paragraph& fitted(platform::Typesetter& typesetter, const ui::Text& text) {
        const auto [entry, is_new] =
            fitted_.try_emplace({text.text, text.box.x, text.box.y, text.box.size(), text.size, text.align,
                                 text.enlarged, text.typeface});
        return is_new ? entry->second = typesetter.fit(text) : entry->second;
    }

    static ui::Text bare(ui::Text text) {
        text.shadow = {};
        text.outlined = false;
        return text;
    }

    static ui::Text ordinary(ui::Text text) {
        text.enlarged = false;
        return text;
    }

    bool collide(platform::Typesetter& typesetter, const ui::DrawList& list, const SetText& lower,
                 const SetText& upper) {
        const Rect shared = overlap(lower.reach, upper.reach);
        if (!shared.has_area() || !compared_.emplace(lower.paragraph, upper.paragraph).second) return false;
        const auto between = std::span(list).subspan(lower.drawing, upper.drawing - lower.drawing);
        const bool hidden =
            painted_at(between, shared.centre(), black) == painted_at(between, shared.centre(), white);
        return !hidden && inks_meet(typesetter.render(lower.text), typesetter.render(upper.text));
    }

    void count_growth(Size window, bool grew) {
        ++growth_[window].texts;
        growth_[window].grown += grew ? 1 : 0;
    }

    void note(const ui::Text& text, const std::string& fault) {
        faults_[fmt::format("{}: '{}' {}", screen_, text.text, fault)].insert(place_);
    }

    std::string screen_;
    std::string place_;
    std::set<std::string> spelt_;
    std::set<std::pair<const platform::Paragraph*, const platform::Paragraph*>> compared_;
    std::map<std::tuple<std::string, int, int, Size, int, ui::Align, bool, ui::Typeface>, platform::Paragraph>
        fitted_;
    std::map<std::string, std::set<std::string>> faults_;
    std::map<Size, Growth> growth_;
};

void check_legibility_in(ui::Language language) {
    CAPTURE(name_of(language));
    LegibilityChecker checker;
    visit_every_screen({language}, [&](Player& player) { checker.read(player); });
    CHECK_THAT(checker.faults(), Catch::Matchers::Equals(""));
    for (const auto& [window, growth] : checker.growth()) {
        CAPTURE(window.width, window.height);
        CHECK(growth.grown * 100 / growth.texts >= 80);
    }
}

}

TEST_CASE("on every screen in English, at each size, every text fits, stands clear and stands out") {
    check_legibility_in(ui::Language::en);
}

TEST_CASE(
    "on every screen in every other language, at each size, every text fits, stands clear and stands out") {
    for (const ui::Language language : every<ui::Language>())
        if (language != ui::Language::en) check_legibility_in(language);
}

TEST_CASE(
    "late in a defense and in its replay, every card, preview and banner is legible in every language") {
    constexpr int late_boss_wave = 1'008;
    constexpr int twins_bought = 11;
    for (const ui::Language language : every<ui::Language>()) {
        const ScratchFolder data;
        LegibilityChecker checker;
        const auto read_after = [&](app::Options options,
                                    const std::vector<std::vector<SDL_Scancode>>& steps) {
            options.language = language;
            Player player(options);
            for (const auto& keys : steps) {
                for (const SDL_Scancode key : keys) player.press(key);
                checker.read(player);
            }
        };
        for (const auto tower : {SDL_SCANCODE_1, SDL_SCANCODE_2, SDL_SCANCODE_3, SDL_SCANCODE_4})
            read_after(defending(data, late_boss_wave - 1 - (tower - SDL_SCANCODE_1)),
                       {{tower}, std::vector(twins_bought, SDL_SCANCODE_T), {SDL_SCANCODE_TAB}});
        for (int era = 0; era < static_cast<int>(count_of<scene::Era>); ++era)
            read_after(defending(data, late_boss_wave + era * waves_per_era(defense::Rules{})),
                       {{SDL_SCANCODE_TAB}, {SDL_SCANCODE_SPACE}});
        app::Options watching = options_in(data);
        watching.watched =
            DefensePlayer(defense::Setup{.seed = 7, .first_wave = late_boss_wave}).play(20s).recording();
        read_after(watching, {{SDL_SCANCODE_RIGHT}, {SDL_SCANCODE_TAB}, {SDL_SCANCODE_TAB}});
        CHECK_THAT(checker.faults(), Catch::Matchers::Equals(""));
    }
}

TEST_CASE("a win that beats a boss and unlocks a hull is legible in every language") {
    const ScratchFolder data;
    win_missions(data, {1, 2, 4});
    app::Options options = options_in(data);
    options.language = GENERATE(from_range(every<ui::Language>()));
    options.mode = Mode::campaign;
    options.launch.mission = battle::MissionNumber{6};
    Player player(options);
    player.press(SDL_SCANCODE_UP);
    player.fight_by_keys();
    player.wait_for_tasks();
    REQUIRE(player.game.profile().replays().campaign_progress().total_stars() >= 12);
    LegibilityChecker checker;
    checker.read(player);
    CHECK_THAT(checker.faults(), Catch::Matchers::Equals(""));
}

TEST_CASE("the ending is legible in every language") {
    const ScratchFolder data;
    win_missions(data, {22});
    app::Options options = options_in(data);
    options.language = GENERATE(from_range(every<ui::Language>()));
    options.mode = Mode::campaign;
    options.launch.mission = battle::last_mission;
    Player player(options);
    player.press(SDL_SCANCODE_UP);
    player.fight_by_keys();
    player.press(SDL_SCANCODE_RETURN);
    REQUIRE(player.screen() == "ending");
    LegibilityChecker checker;
    checker.read(player);
    CHECK_THAT(checker.faults(), Catch::Matchers::Equals(""));
}

}
