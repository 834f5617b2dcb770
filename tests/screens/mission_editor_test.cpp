#include "support/app/routes.hpp"
#include "voxel_tanks/battle/map_code.hpp"
#include "voxel_tanks/platform/clipboard.hpp"
#include "voxel_tanks/screens/editor/editor_screen.hpp"

namespace vt::test::screens_tests {

using namespace playing;
using battle::TankKind;
using battle::ThingKind;
using screens::MissionTab;

namespace {

constexpr std::string_view small_mission = "voxel-tanks mission 1\nA: ram after 9\nP...A.\n......\n";

ChoosePiece button_of_piece(editor::PieceKind kind) {
    const auto kinds = editor::placeable_kinds();
    return {static_cast<int>(std::ranges::find(kinds, kind) - kinds.begin())};
}

class MissionMaker : public Player {
public:
    using Player::Player;

    const screens::EditorScreen& editor() const {
        REQUIRE(screen() == "editor");
        return dynamic_cast<const screens::EditorScreen&>(game.stack().top());
    }
    const battle::Map& map() const { return editor().document().map(); }
    int zoom() const { return editor().camera().tile * field_tiles / editor().camera().view.width; }
    Pixel over(Tile spot) const {
        return editor().camera().project(scene::position_of(battle::hull_centre(spot)));
    }

    void touch(Tile spot) {
        wait_for_panel();
        tap(over(spot));
    }
    void place(editor::PieceKind kind, Tile spot) {
        tap_each({OpenMissionDialog{}, button_of_piece(kind), Back{}});
        touch(spot);
    }
    void press_with_control(SDL_Scancode code) {
        push({.key = {.type = SDL_KEYDOWN, .keysym = {.scancode = code, .mod = KMOD_LCTRL}}});
        key(code, false);
        frame();
    }
    void paste(const std::string& text) {
        platform::copy_to_clipboard(text);
        tap(PasteCode{});
    }
};

battle::Map first_map_in(const ScratchFolder& data) {
    return battle::parse_map(contents_of(data / "maps/MAP 1.txt"));
}

}

TEST_CASE("a finger makes a mission with a late enemy, a depot and a par, and plays it") {
    const ScratchFolder data;
    MissionMaker maker(options_in(data));
    maker.tap_each({OpenMaps{}, NewEmptyMap{}, OpenMissionDialog{}, button_of_piece(TankKind::bulwark),
                    StepArrival{1}, StepArrival{1}, ToggleHolding{}, Back{}});
    maker.touch({4, 4});
    CHECK_THAT(maker.reads(), mentions("Place a start for the player"));
    maker.tap(ChooseBrush{editor::Brush::player});
    maker.touch({20, 30});
    maker.tap_each({OpenMissionDialog{}, ShowMissionTab{MissionTab::goal},
                    ChooseObjective{battle::Objective::depots}, NextLandscape{}, NextDifficulty{},
                    StepPar{-1}, StepRation{1}, StepRation{1}});
    CHECK_THAT(maker.reads(), mentions("Place a depot"));
    maker.tap_each({Back{}, TryMap{}});
    CHECK(first_map_in(data).mission->terms ==
          battle::MissionTerms{battle::Objective::depots, 1, {55}, Biome::desert});
    maker.tap(Undo{});
    CHECK(maker.map().mission->terms == battle::MissionTerms{});
    maker.tap(Redo{});
    maker.place(ThingKind::depot, {20, 10});
    CHECK_THAT(maker.reads(), mentions("Ready: Destroy the depots"));
    CHECK(maker.map().mission->enemies ==
          std::vector<battle::EnemySpawn>{{TankKind::bulwark, {4, 4}, 2, {true}}});
    CHECK(first_map_in(data) == maker.map());
    maker.tap(TryMap{});
    CHECK(maker.state().things.size() == 1);
}

TEST_CASE("keys and a gamepad each choose a piece and a goal") {
    const ScratchFolder data;
    MissionMaker maker(options_in(data));
    maker.tap_each({OpenMaps{}, NewEmptyMap{}});
    maker.press(SDL_SCANCODE_M);
    choose_by_keys(maker, {button_of_piece(ThingKind::exit), button_of_piece(ThingKind::exit)});
    maker.press(SDL_SCANCODE_SPACE);
    CHECK(maker.map().mission->things.size() == 1);

    const VirtualPad pad;
    maker.frame();
    const auto click = [&](SDL_GameControllerButton button, int times = 1) {
        for (; times > 0; --times) pad.click(button);
        maker.frame();
    };
    click(SDL_CONTROLLER_BUTTON_DPAD_RIGHT, 18);
    click(SDL_CONTROLLER_BUTTON_DPAD_DOWN);
    click(SDL_CONTROLLER_BUTTON_DPAD_RIGHT);
    click(SDL_CONTROLLER_BUTTON_A);
    click(SDL_CONTROLLER_BUTTON_RIGHTSHOULDER);
    choose_by_pad(maker, pad, {ChooseObjective{battle::Objective::exit}});
    click(SDL_CONTROLLER_BUTTON_B);
    CHECK(maker.map().mission->terms.objective == battle::Objective::exit);
    click(SDL_CONTROLLER_BUTTON_Y);
    CHECK(maker.zoom() == 2);
}

TEST_CASE("a second boss is refused with its limit, and closing the window keeps an open dialog's goal") {
    const ScratchFolder data;
    MissionMaker maker(options_in(data));
    maker.tap_each({OpenMaps{}, NewEmptyMap{}});
    maker.place(TankKind::train, {4, 4});
    maker.place(TankKind::citadel, {16, 16});
    CHECK_THAT(maker.reads(), mentions("at most 1 boss"));
    maker.tap_each({OpenMissionDialog{}, ShowMissionTab{MissionTab::goal}, NextLandscape{}});
    maker.close_window();
    CHECK(first_map_in(data).mission->terms.biome == Biome::desert);
}

TEST_CASE("a second finger drops the stroke, and then two fingers zoom and pan") {
    const ScratchFolder data;
    MissionMaker maker(options_in(data));
    maker.paints_one_frame_in = 1;
    maker.tap_each({OpenMaps{}, NewEmptyMap{}});
    maker.wait_for_panel();
    const auto put_fingers = [&](SDL_EventType what, Pixel middle, int reach) {
        maker.finger(what, middle - Pixel{reach, 0}, 0);
        maker.finger(what, middle + Pixel{reach, 0}, 1);
        maker.frame();
    };
    const Pixel middle = maker.over({14, 14});
    const Pixel aside = middle + Pixel{36, 72};
    put_fingers(SDL_FINGERDOWN, middle, 30);
    put_fingers(SDL_FINGERMOTION, middle, 90);
    CHECK(maker.zoom() == 3);
    CHECK(maker.over({14, 14}) == middle);
    put_fingers(SDL_FINGERMOTION, aside, 90);
    put_fingers(SDL_FINGERUP, aside, 90);
    CHECK(maker.over({14, 14}) == aside);
    CHECK_FALSE(maker.editor().document().can_undo());
    maker.tap(ChooseBrush{editor::Brush::player});
    maker.touch({13, 12});
    CHECK(maker.map().player_starts == std::vector<Tile>{{13, 12}});
    maker.wait_for_scenery();
    CHECK(maker.game.is_resting());
}

TEST_CASE("the wheel zooms on the mouse, the middle button pans, and keys keep the cursor in view") {
    const ScratchFolder data;
    MissionMaker maker(options_in(data));
    maker.tap_each({OpenMaps{}, NewEmptyMap{}});
    const Pixel pointed = maker.over({9, 20});
    Player::mouse(SDL_MOUSEMOTION, pointed);
    Player::push({.wheel = {.type = SDL_MOUSEWHEEL, .y = 1}});
    maker.frame();
    CHECK(maker.zoom() == 2);
    CHECK(maker.over({9, 20}) == pointed);
    Player::push({.motion = {.type = SDL_MOUSEMOTION, .state = SDL_BUTTON_MMASK, .xrel = -20, .yrel = 10}});
    maker.frame();
    CHECK(maker.over({9, 20}) == pointed + Pixel{-20, 10});
    maker.press(SDL_SCANCODE_EQUALS);
    CHECK(maker.zoom() == 3);
    for (int presses = 0; presses < field_tiles; ++presses) {
        maker.press(SDL_SCANCODE_UP);
        CHECK(maker.editor().camera().view.holds(maker.over(maker.editor().document().cursor())));
    }
    maker.press(SDL_SCANCODE_KP_MINUS);
    maker.tap_each({NextZoom{}, NextZoom{}});
    CHECK(maker.editor().camera().origin == maker.editor().camera().view.corner());
}

TEST_CASE("a mission goes from its page through the clipboard into another player's list") {
    std::string code;
    {
        const ScratchFolder data;
        MissionMaker maker(options_in(data));
        maker.drop(data.write("raid.txt", std::string(small_mission)));
        maker.wait_for_tasks();
        CHECK_THAT(maker.reads(), mentions("The mission raid is now among your maps"));
        maker.tap_each({ChooseMap{0}, Copy{}});
        code = platform::text_in_clipboard();
        CHECK_THAT(maker.reads(), mentions("Copied the code of raid") && !mentions("VT1-"));
        maker.tap_each({Back{}, Back{}, OpenSetup{}, OpenMapChoice{}, ChooseMap{1}});
        CHECK_THAT(maker.reads(), mentions("A mission. Play it from Maps"));
    }
    const ScratchFolder data;
    MissionMaker maker(options_in(data));
    maker.tap(OpenMaps{});
    platform::copy_to_clipboard(" " + code.insert(20, "\r\n") + "\n");
    maker.press_with_control(SDL_SCANCODE_V);
    CHECK(first_map_in(data) == battle::parse_map(small_mission));
    maker.tap(PasteCode{});
    CHECK_FALSE(maker.sees(ChooseMap{1}));
}

TEST_CASE("a pasted code with a mistake is refused with its place") {
    const ScratchFolder data;
    MissionMaker maker(options_in(data));
    maker.tap(OpenMaps{});
    const std::string code = battle::map_code(battle::parse_map(small_mission));
    maker.paste("hello");
    CHECK_THAT(maker.reads(), mentions("It begins with VT1-"));
    maker.paste(code.substr(0, 30));
    CHECK_THAT(maker.reads(), mentions("character 30"));
    maker.paste(code + std::string(battle::longest_map_code, 'A'));
    CHECK_THAT(maker.reads(), mentions("at most 4096 characters"));
    maker.paste(battle::map_code({TerrainGrid(Terrain::water), {{2, 6}}}));
    CHECK_THAT(maker.reads(), mentions("Row 7, column 3"));
    CHECK_FALSE(maker.sees(ChooseMap{0}));
}

TEST_CASE("Show file asks for the folder of maps, and says so when nothing opens") {
    const ScratchFolder data;
    std::vector<io::Path> shown;
    app::Options options = options_in(data);
    options.show_folder = [&](const io::Path& folder) {
        shown.push_back(folder);
        return shown.size() == 1;
    };
    MissionMaker maker(options);
    maker.tap_each({OpenMaps{}, NewGeneratedMap{}, Back{}, ChooseMap{0}, ShowFile{}});
    CHECK(shown == std::vector{data / "maps"});
    CHECK_THAT(maker.reads(), mentions("MAP 1.txt"));
    maker.tap(ShowFile{});
    CHECK_THAT(maker.reads(), mentions("No file manager opened"));
    CHECK(platform::url_of("/home/é b#/maps") == "file:///home/%C3%A9%20b%23/maps");
}

TEST_CASE("the words of every piece, objective and landscape fit, in both languages") {
    const ScratchFolder data;
    app::Options options = options_in(data);
    options.language = GENERATE(from_range(every<ui::Language>()));
    MissionMaker maker(options);
    const auto check_fit = [&] {
        for (const Size size : {Size{480, 640}, Size{854, 480}, Size{640, 480}}) {
            maker.game.lay_out_for({size});
            for (const ui::Text& text : maker.texts()) {
                CAPTURE(size.width, text.text);
                CHECK(maker.game.painter().typesetter().fit(text).fits);
            }
        }
    };
    const auto tap_and_check = [&](std::initializer_list<ui::Action> buttons) {
        for (const ui::Action button : buttons) {
            maker.tap(button);
            check_fit();
        }
    };
    maker.tap_each({OpenMaps{}, NewGeneratedMap{}, OpenMissionDialog{}, StepArrival{1}, Back{}});
    for (const editor::PieceKind kind : editor::placeable_kinds().subspan(1))
        tap_and_check({OpenMissionDialog{}, button_of_piece(kind), Back{}});
    for (const battle::Objective objective : every<battle::Objective>())
        tap_and_check({OpenMissionDialog{}, ShowMissionTab{MissionTab::goal}, ChooseObjective{objective},
                       NextLandscape{}, NextParUnit{}, Back{}});
}

}
