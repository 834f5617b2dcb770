#pragma once

#include "player.hpp"

namespace vt::test {

struct TourOptions {
    ui::Language language = ui::Language::en;
    bool larger_text = false;
};

inline constexpr std::array window_sizes{Size{640, 480},  Size{480, 640},   Size{800, 600},
                                         Size{900, 900},  Size{1280, 800},  Size{1366, 768},
                                         Size{800, 1280}, Size{1920, 1080}, Size{3840, 2160}};

class Tour {
public:
    using Inspect = std::function<void(Player&)>;

    Tour(const TourOptions& tour_options, Inspect inspect)
        : player_(furnished(tour_options)), inspect_(std::move(inspect)) {}

    void see_menus() {
        visit({}, "title");
        player_.wait(7s);
        visit({{"setup"}}, "setup");
        visit({{"seed"}, {"letter", 6}}, "entry");
        visit({{"done"}, {"back"}, {"scores"}}, "scores");
        visit({{"back"}, {"settings"}, {"game_speed", -1}}, "settings");
        visit({{"game_speed", 1}, {"keys"}}, "keys");
        visit({{"key", static_cast<int>(ui::Control::right_right)}}, "keys");
        player_.press(SDL_SCANCODE_D);
        visit({{"page", 1}}, "keys");
        visit({{"defaults"}, {"page", 2}}, "keys");
        player_.tap_each({{"back"}, {"back"}});
    }

    void see_two_players() {
        visit({{"crew"}, {"second_seat", 1}, {"second_seat", 1}}, "crew");
        visit({{"second_seat", -1}, {"second_seat", -1}, {"start"}}, "battle");
        visit({{"pause"}}, "pause");
        visit({{"title"}}, "title");
        visit({{"saves"}, {"discard"}}, "saves");
        player_.tap({"back"});
    }

    void see_maps() {
        visit({{"maps"}}, "maps");
        visit({{"empty"}}, "editor");
        fill_the_maps_folder();
        visit({{"back"}}, "maps");
        visit({{"card"}}, "map");
        visit({{"delete"}}, "map");
        visit({{"edit"}}, "editor");
        visit({{"back"}, {"back"}, {"page", 1}}, "maps");
        visit({{"back"}, {"setup"}, {"map"}}, "map_choice");
        player_.tap_each({{"back"}, {"back"}});
    }

    void see_battle() {
        visit({{"play"}}, "battle");
        visit({{"pause"}}, "pause");
        player_.tap({"resume"});
        player_.fight_by_keys();
        visit({}, "victory");
        visit({{"next"}}, "battle");
        visit({{"pause"}, {"end"}}, "pause");
        visit({{"end"}}, "game_over");
        visit({{"watch"}}, "replay");
        visit({{"back"}, {"name"}}, "entry");
        visit({{"done"}}, "scores");
        visit({{"league", 1}}, "scores");
        player_.tap_each({{"back"}, {"title"}});
    }

    void see_defense() {
        visit({{"play", 1}}, "defense");
        visit({{"offer", 2}}, "defense");
        player_.press(SDL_SCANCODE_2);
        visit({{"start"}, {"sell"}}, "defense");
        visit({{"pause"}}, "pause");
        while (player_.screen() == "pause") player_.tap({"end"});
        visit({}, "game_over");
        visit({{"watch"}}, "replay");
        player_.tap_each({{"back"}, {"title"}});
    }

private:
    app::Options furnished(const TourOptions& tour_options) const {
        profile::Profile profile(data_.path());
        profile.enter({.leaderboard = {Mode::battle, Difficulty::easy, 1},
                       .name = "WWWWWWWWWWWW",
                       .score = 1,
                       .seed = std::numeric_limits<Seed>::max(),
                       .date = "2026-12-31"});
        data_.write(
            "settings.json",
            fmt::format(
                R"({{"format": "voxel-tanks-settings", "version": 1, "larger_text": {}, "music_volume": "damaged"}})",
                tour_options.larger_text));
        app::Options options = options_in(data_);
        options.launch = {.seed = 7, .difficulty = Difficulty::easy, .enemies = 1};
        options.language = tour_options.language;
        return options;
    }

    void fill_the_maps_folder() const {
        std::filesystem::create_directories(data_ / "maps");
        data_.write("maps/A" + std::string(profile::longest_map_name - 1, 'W') + ".txt",
                    battle::map_text({TerrainGrid(Terrain::water)}));
        for (int number = 1; number <= 7; ++number)
            data_.write(fmt::format("maps/fort {}.txt", number), "@@");
        data_.write("maps/notes.txt", "nothing");
        data_.write("maps/typo.txt", "P#\n..");
    }

    void visit(std::initializer_list<ui::WidgetId> buttons, const std::string& screen) {
        player_.tap_each(buttons);
        player_.wait(ticks(500ms));
        REQUIRE(player_.screen() == screen);
        inspect_(player_);
    }

    ScratchFolder data_;
    Player player_;
    Inspect inspect_;
};

inline void visit_every_screen(const TourOptions& tour_options, Tour::Inspect inspect) {
    Tour tour(tour_options, std::move(inspect));
    tour.see_menus();
    tour.see_maps();
    tour.see_two_players();
    tour.see_battle();
    tour.see_defense();
}

}
