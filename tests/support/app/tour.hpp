#pragma once

#include "support/app/besieging.hpp"
#include "support/server/running_server.hpp"
#include "support/server/sample_games.hpp"

namespace vt::test::playing {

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
        visit({OpenSetup{}}, "setup");
        visit({EnterSeed{}, TypeLetter{6}}, "entry");
        visit({AcceptEntry{}, Back{}, OpenSetup{Mode::defense}}, "setup");
        visit({Back{}, OpenScores{}}, "records");
        visit({OpenBest{0}}, "scores");
        visit({Back{}, Back{}, OpenSettings{}, StepGameSpeed{-1}}, "settings");
        visit({StepGameSpeed{1}, OpenKeys{}}, "keys");
        visit({Rebind{ui::Control::right_right}}, "keys");
        player_.press(SDL_SCANCODE_D);
        visit({ShowKeys{KeysPage::towers}}, "keys");
        visit({ResetKeys{}, ShowKeys{KeysPage::gamepad}}, "keys");
        player_.tap_each({Back{}, Back{}});
    }

    void see_two_players() {
        visit({OpenTwoPlayers{}, StepDevice{1, 1}, StepDevice{1, 1}}, "two_players");
        visit({Play{Mode::battle}}, "pause");
        visit({UseKeys{}, Resume{}}, "battle");
        visit({Pause{}}, "pause");
        visit({LeaveGame{}}, "title");
        visit({OpenSaves{}, DiscardSave{player_.saved_game(0)}}, "saves");
        player_.tap(Back{});
    }

    void see_maps() {
        visit({OpenMaps{}}, "maps");
        visit({NewEmptyMap{}}, "editor");
        fill_the_maps_folder();
        visit({Back{}}, "maps");
        visit({ChooseMap{0}}, "map");
        visit({DeleteMap{}}, "map");
        visit({EditMap{}}, "editor");
        visit({OpenMissionDialog{}, StepArrival{1}}, "mission_dialog");
        visit({ShowMissionTab{screens::MissionTab::goal}}, "mission_dialog");
        visit({ChooseObjective{battle::Objective::defend}, StepRation{1}}, "mission_dialog");
        visit({Back{}, NextZoom{}}, "editor");
        visit({Back{}}, "map");
        player_.tap(Back{});
        player_.press(SDL_SCANCODE_PAGEDOWN);
        visit({}, "maps");
        visit({Back{}, OpenSetup{}, OpenMapChoice{}}, "map_choice");
        player_.tap_each({Back{}, Back{}});
    }

    void see_battle() {
        visit({Play{Mode::battle}}, "battle");
        visit({Pause{}}, "pause");
        player_.tap(Resume{});
        player_.fight_by_keys();
        visit({}, "victory");
        visit({NextLevel{}}, "battle");
        visit({Pause{}, EndGame{}}, "end_game");
        visit({EndGame{}}, "game_over");
        visit({WatchReplay{}}, "replay");
        visit({Back{}, EnterName{}}, "entry");
        visit({AcceptEntry{}}, "scores");
        visit({ShowScores{Mode::defense}}, "scores");
        player_.tap_each({Back{}, LeaveGame{}});
    }

    void see_campaign() {
        visit({OpenIsland{}}, "island");
        visit({StepMission{1}}, "island");
        visit({StepMission{-1}, Play{Mode::campaign}}, "mission");
        visit({Pause{}}, "pause");
        player_.tap(Resume{});
        player_.wait_for_count();
        player_.press(SDL_SCANCODE_UP);
        player_.fight_by_keys();
        visit({}, "mission_won");
        visit({NextLevel{}}, "mission");
        visit({Pause{}, OpenGuide{}}, "guide");
        player_.tap_each({Back{}, OpenIsland{}, Back{}});
    }

    void see_expedition() {
        visit({OpenSetup{Mode::expedition}}, "setup");
        visit({ChooseDaily{true}}, "setup");
        visit({ChooseDaily{false}, Play{Mode::expedition}}, "expedition");
        player_.press(SDL_SCANCODE_SPACE);
        player_.fight_by_keys();
        visit({}, "pick");
        player_.tap(TakeUpgrade{player_.state().loadouts.front().offers.front()});
        visit({}, "pick");
        player_.tap(ConfirmPick{});
        visit({}, "expedition");
        visit({Pause{}}, "pause");
        visit({EndGame{}, EndGame{}}, "game_over");
        player_.tap(LeaveGame{});
    }

    void see_defense() {
        visit({Play{Mode::defense}}, "defense");
        visit({PickOffer{static_cast<defense::OfferSlot>(defense::TowerKind::mortar)}}, "defense");
        player_.press(SDL_SCANCODE_2);
        visit({MoveTower{}}, "defense");
        visit({ToggleAutoStart{}}, "defense");
        visit({ToggleAutoStart{}, StartWave{}, SellTower{}}, "defense");
        player_.press(SDL_SCANCODE_TAB);
        visit({ToggleFreeze{}}, "defense");
        visit({Pause{}}, "pause");
        while (player_.screen() != "game_over") player_.tap(EndGame{});
        visit({}, "game_over");
        visit({WatchReplay{}}, "replay");
        for (const auto key : {SDL_SCANCODE_RIGHT, SDL_SCANCODE_TAB}) {
            player_.press(key);
            visit({}, "replay");
        }
        player_.tap_each({Back{}, LeaveGame{}});
    }

    void see_siege() {
        visit({OpenSetup{Mode::siege}}, "setup");
        visit({Play{Mode::siege}}, "siege");
        player_.press(SDL_SCANCODE_1);
        visit({}, "siege");
        visit({StartWave{}}, "siege");
        visit({NextSpeed{}, Pause{}}, "pause");
        while (player_.screen() != "game_over") player_.tap(EndGame{});
        visit({WatchReplay{}}, "replay");
        visit({Back{}}, "game_over");
        player_.tap(LeaveGame{});
    }

    void see_server() {
        const RunningServer server;
        server.check(server.join("WWWWWWWWWWWW"), replay_of(defended(1)));
        visit({OpenSettings{}, OpenServer{}}, "join");
        visit({ChooseJoining{true}, EnterField{JoinField::code}}, "entry");
        visit({CancelEntry{}}, "join");
        visit({EnterField{JoinField::address}}, "entry");
        player_.tap_each({CancelEntry{}, ChooseJoining{false}});
        player_.enter(EnterField{JoinField::address}, server.url());
        player_.enter(EnterField{JoinField::name}, "WWWWWWWWWWWW");
        visit({}, "join");
        visit_when_answered({Join{}}, "join");
        player_.enter(EnterField{JoinField::name}, "MMMMMMMMMMMM");
        visit_when_answered({Join{}}, "server");
        visit_when_answered({LinkDevice{}}, "server");
        visit({Back{}, Back{}, OpenScores{}, OpenTables{}, ShowScores{Mode::campaign}}, "scores");
        visit_when_answered(
            {ShowScores{Mode::defense}, ChooseDifficulty{Difficulty::normal}, ShowServerScores{true}},
            "scores");
        visit_when_answered({ShowScores{Mode::expedition}}, "scores");
        visit({Back{}, Back{}, OpenSettings{}, OpenServer{}, OpenLeaving{}}, "leave_server");
        visit({LeaveServer{true}}, "leave_server");
        visit_when_answered({LeaveServer{true}}, "join");
        player_.tap_each({Back{}, Back{}});
    }

    void see_a_chosen_map() {
        player_.drop(data_.write("field.txt", std::string(quiet_field)));
        player_.wait_for_tasks();
        player_.wait(7s);
        visit({}, "setup");
        visit({Back{}, OpenScores{}}, "records");
        visit({Back{}, OpenSetup{Mode::defense}}, "setup");
        visit({Play{Mode::defense}}, "defense");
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

    void visit(std::initializer_list<ui::Action> buttons, const std::string& screen) {
        player_.tap_each(buttons);
        player_.wait(ticks(500ms));
        player_.wait_for_panel();
        REQUIRE(player_.screen() == screen);
        inspect_(player_);
    }

    void visit_when_answered(std::initializer_list<ui::Action> buttons, const std::string& screen) {
        player_.tap_each(buttons);
        player_.wait_for_server();
        visit({}, screen);
    }

    ScratchFolder data_;
    Player player_;
    Inspect inspect_;
};

inline void visit_choices_of_a_siege(const TourOptions& tour_options, const Tour::Inspect& inspect) {
    for (const auto* save : {&siege_before_first_pact(), &siege_before_first_branch()}) {
        const ScratchFolder data;
        store_siege(data, *save);
        app::Options options = options_in(data);
        options.language = tour_options.language;
        options.launch = {};
        Player player(options);
        player.game.profile().change_settings(
            [&](profile::Settings& settings) { settings.larger_text = tour_options.larger_text; });
        player.tap(Play{Mode::siege});
        player.wait(1s);
        inspect(player);
        player.tap_each({Continue{}, Resume{}});
        for (const ui::Action next : {ui::Action(Choose{0}), ui::Action(Pause{})}) {
            player.wait(1s);
            inspect(player);
            player.tap(next);
        }
    }
}

inline void visit_every_screen(const TourOptions& tour_options, Tour::Inspect inspect) {
    visit_choices_of_a_siege(tour_options, inspect);
    Tour tour(tour_options, std::move(inspect));
    tour.see_menus();
    tour.see_server();
    tour.see_maps();
    tour.see_two_players();
    tour.see_battle();
    tour.see_defense();
    tour.see_campaign();
    tour.see_expedition();
    tour.see_siege();
    tour.see_a_chosen_map();
}

}
