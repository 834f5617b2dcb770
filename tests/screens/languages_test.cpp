#include <map>
#include <set>

#include <nlohmann/json.hpp>

#include "support/app/player.hpp"
#include "voxel_tanks/battle/map_error.hpp"
#include "voxel_tanks/battle/missions/objectives.hpp"
#include "voxel_tanks/content/assets.hpp"
#include "voxel_tanks/platform/typesetter.hpp"
#include "voxel_tanks/ui/language.hpp"

namespace vt::test::screens_tests {

using namespace playing;

namespace {

using PhraseBook = std::map<std::string, std::string>;

PhraseBook phrase_book_of(ui::Language language) {
    PhraseBook book;
    for (const auto& file :
         std::filesystem::directory_iterator(project_path("assets/languages") / name_of(language)))
        for (const auto& [key, string] : nlohmann::json::parse(contents_of(file)).get<PhraseBook>())
            book.emplace(file.path().filename().string() + " " + key, string);
    return book;
}

std::set<std::string> placeholders_in(const std::string& string) {
    std::set<std::string> names;
    for (auto open = string.find('{'); open != std::string::npos; open = string.find('{', open + 1))
        names.insert(string.substr(open, string.find('}', open) - open));
    return names;
}

template <NamedEnum Enum>
void require_texts_of(const std::vector<std::string>& groups, const std::set<Enum>& never_named = {}) {
    const ui::Texts texts = content::read_texts(project_path("assets"), "en");
    for (const std::string& group : groups)
        for (const Enum kind : every<Enum>())
            if (!never_named.contains(kind))
                CHECK_THAT(refusal_of([&] { texts(group, name_of(kind)); }), !mentions("has no text"));
}

}

TEST_CASE("every language has the files, keys and placeholders of English, in letters that the fonts have") {
    const PhraseBook english = phrase_book_of(ui::Language::en);
    platform::Typesetter typesetter(project_path("assets/fonts"));
    for (const ui::Language language : every<ui::Language>()) {
        const PhraseBook book = phrase_book_of(language);
        CHECK(book.size() == english.size());
        for (const auto& [key, original] : english) {
            CAPTURE(name_of(language), key);
            REQUIRE(book.contains(key));
            CHECK(placeholders_in(book.at(key)) == placeholders_in(original));
            CHECK(typesetter.has_glyphs_for(book.at(key)));
        }
    }
}

TEST_CASE("whatever the game names by its kind has a text, whichever kind it is") {
    using namespace battle;
    require_texts_of<TankKind>({"kind"});
    require_texts_of<TankKind>({"guide"}, {TankKind::player, TankKind::wagon});
    require_texts_of<ThingKind>({"thing", "guide"});
    require_texts_of<Cause>({"killed_by"});
    require_texts_of<Defeat>({"defeat"});
    require_texts_of<Objective>({"objective"});
    require_texts_of<HullShape>({"hull"});
    require_texts_of<Upgrade>({"upgrade"});
    require_texts_of<Biome>({"biome"});
    require_texts_of<defense::Refusal>({"refusal"});
    require_texts_of<defense::TowerKind>({"tower", "role", "hybrid", "hybrid_line"});
    require_texts_of<defense::Branch>({"branch", "branch_line", "master", "master_line"});
    require_texts_of<siege::Pact>({"pact", "pact_gain", "pact_price"});
    require_texts_of<siege::Trait>({"trait"});
    require_texts_of<scene::Era>({"era", "boss"});
    require_texts_of<verification::Fault>({"fault"});
    require_texts_of<profile::FileProblem>({"notice"});
    require_texts_of<MapErrorKind>({"maps.flaw"});
    require_texts_of<api::ErrorCode>({"server.error"});
    require_texts_of<online::Problem>({"server.problem"}, {online::Problem::declined});
}

TEST_CASE("a text that a translation lacks is shown in English") {
    const ScratchFolder assets;
    std::filesystem::copy(project_path("assets/languages"), assets / "languages",
                          std::filesystem::copy_options::recursive);
    assets.write("languages/en/game.json", R"({"yes": "YES", "no": "NO"})");
    assets.write("languages/hi/game.json", R"({"yes": "हाँ"})");
    const ui::Texts texts = content::read_texts(assets.path(), "hi");
    CHECK(texts("yes") == "हाँ");
    CHECK(texts("no") == "NO");
}

TEST_CASE("once the game has started, changing the language and playing read no asset") {
    const ScratchFolder data;
    app::Options options = options_in(data);
    options.assets = data / "assets";
    std::filesystem::copy(project_path("assets"), options.assets, std::filesystem::copy_options::recursive);
    Player player(options);
    std::filesystem::remove_all(options.assets);
    player.paints_one_frame_in = 1;
    player.tap_each({OpenSettings{}, NextLanguage{}});
    CHECK_THAT(player.reads(), mentions(content::read_texts(project_path("assets"), "hi")("title.settings")));
    player.tap_each({Back{}, Play{Mode::defense}, StartWave{}});
    CHECK(player.screen() == "defense");
}

TEST_CASE("Hindi uses the everyday words for lives, the defensive tank, the arrows, motion and the seed") {
    const ui::Texts hindi = content::read_texts(project_path("assets"), "hi");
    CHECK(hindi("hud.lives") == "जान");
    CHECK(hindi("kind.defensive") == "निशानेबाज़");
    CHECK(hindi("key.arrows") == "ऐरो बटन");
    CHECK(hindi("settings.reduced_motion") == "कम एनिमेशन");
    CHECK(hindi("seed.heading") == "नक्शा कोड");
    for (const auto& [key, text] : phrase_book_of(ui::Language::hi)) CHECK_THAT(text, !mentions("सीड"));
}

}
