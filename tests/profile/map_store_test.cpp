#include "voxel_tanks/profile/maps/map_store.hpp"

#include <thread>

#include "support/catch.hpp"
#include "support/folders.hpp"
#include "voxel_tanks/core/text.hpp"
#include "voxel_tanks/profile/profile.hpp"

namespace vt::test::profile_tests {

using namespace profile;

namespace {

struct RunningCopy {
    explicit RunningCopy(std::optional<io::Path> folder) : profile(std::move(folder)) {
        profile.finish_tasks();
    }

    std::vector<std::string> names() const { return store.names(); }

    template <class Kind = NamedMap>
    std::vector<Kind> maps() {
        std::vector<Kind> found;
        for (const std::string& name : names()) {
            store.request(name);
            profile.finish_tasks();
            if (const auto* map = std::get_if<Kind>(store.request(name))) found.push_back(*map);
        }
        return found;
    }

    template <class Change, class... Arguments>
    std::string name_after(Change change, const Arguments&... arguments) {
        std::string stored;
        (store.*change)(arguments..., [&](const std::string& name) { stored = name; });
        profile.finish_tasks();
        return stored;
    }

    std::string add(const std::string& name, const battle::Map& map) {
        return name_after(&MapStore::add, NamedMap{name, map});
    }
    std::string import(const std::string& name, const battle::Map& map) {
        return name_after(&MapStore::import, NamedMap{name, map});
    }
    std::string save(const NamedMap& opened, const battle::Map& changed) {
        return name_after(&MapStore::save, std::make_shared<NamedMap>(opened), changed);
    }
    std::string rename(const std::string& name, const std::string& wanted) {
        return name_after(&MapStore::rename, name, wanted);
    }

    Profile profile;
    MapStore store{profile};
};

battle::Map map_with_stone_at(int x, int y = 0) {
    battle::Map map;
    map.terrain[{x, y}] = Terrain::solid;
    return map;
}

void put_by_hand(const ScratchFolder& data, const std::string& file, const std::string& bytes) {
    std::filesystem::create_directories(data / "maps");
    data.write("maps/" + file, bytes);
}

}

TEST_CASE("kept maps are text files that the next run lists in natural order") {
    const ScratchFolder data;
    RunningCopy first(data.path());
    for (const char* name : {"map 10", "Map 2", "fort"}) first.add(name, battle::generate_map(3, 1));
    CHECK(contents_of(data / "maps/fort.txt") == battle::map_text(battle::generate_map(3, 1)));
    RunningCopy second(data.path());
    CHECK(second.names() == std::vector<std::string>{"fort", "Map 2", "map 10"});
    CHECK(second.maps() == first.maps());
}

TEST_CASE("a dropped map is kept once, and another of the same name gets a new one") {
    const ScratchFolder data;
    RunningCopy copy(data.path());
    CHECK(copy.import("fort", map_with_stone_at(1)) == "fort");
    CHECK(copy.import("fort (copy)", map_with_stone_at(1)) == "fort");
    CHECK(copy.import("FORT", map_with_stone_at(2)) == "FORT 2");
    CHECK(copy.import("fort 2", map_with_stone_at(3)) == "fort 3");
    CHECK(copy.store.find("fort")->map == map_with_stone_at(1));
}

TEST_CASE("a map's name stays text, and is a safe file name on Linux and Windows") {
    const auto [wanted, kept] = GENERATE(
        table<std::string, std::string>({{"नदी का किला", "नदी का किला"},
                                         {"../up/a:b?", "-up-a-b-"},
                                         {"con", "con_"},
                                         {"LPT1.old", "LPT1_.old"},
                                         {" the end. ", "the end"},
                                         {"{x}\n%s", "{x} %s"},
                                         {"..", "map"},
                                         {std::string(300, 'w'), std::string(longest_map_name, 'w')}}));
    const ScratchFolder data;
    CHECK(RunningCopy(data.path()).add(wanted, {}) == kept);
    CHECK(RunningCopy(data.path()).names() == std::vector{kept});
}

TEST_CASE("files put in the folder by hand are listed, and broken ones are named and left alone") {
    const ScratchFolder data;
    put_by_hand(data, "Notepad.TXT", std::string("\xff\xfe#\0.\0\r\0\n\0.\0~\0", 14));
    put_by_hand(data, "typo.txt", "title\n....\n..x.\n");
    put_by_hand(data, "notes.txt", "buy milk");
    put_by_hand(data, "picture.png", "....");
    RunningCopy copy(data.path());
    CHECK(copy.maps() == std::vector<NamedMap>{{"Notepad", battle::parse_map("#.\n.~")}});
    REQUIRE(copy.maps<BrokenMap>().size() == 2);
    CHECK_THAT(copy.maps<BrokenMap>()[0].cause, mentions("not a map"));
    CHECK(copy.maps<BrokenMap>()[1].error.value().line == 3);
    CHECK(copy.maps<BrokenMap>()[1].error.value().column == 3);
    CHECK(copy.add("typo", {}) == "typo 2");
    CHECK(copy.rename("typo 2", "notes") == "notes 2");
    CHECK(contents_of(data / "maps/typo.txt") == "title\n....\n..x.\n");
    CHECK(contents_of(data / "maps/notes.txt") == "buy milk");
}

TEST_CASE("a removed map, and the original of a typed one that is edited, can be recovered") {
    const ScratchFolder data;
    put_by_hand(data, "fort.txt", "My fort\n@@\n");
    RunningCopy copy(data.path());
    CHECK(copy.save(copy.maps().front(), map_with_stone_at(1)) == "fort");
    CHECK(copy.save(copy.maps().front(), map_with_stone_at(2)) == "fort");
    copy.name_after(&MapStore::remove, std::string("fort"));
    CHECK(RunningCopy(data.path()).names().empty());
    CHECK(contents_of(data / "maps/removed/fort.txt") == "My fort\n@@\n");
    CHECK(contents_of(data / "maps/removed/fort 2.txt") == battle::map_text(map_with_stone_at(2)));
}

TEST_CASE("renaming moves the file, and never onto another") {
    const ScratchFolder data;
    RunningCopy copy(data.path());
    copy.add("one", map_with_stone_at(1));
    copy.add("two", map_with_stone_at(2));
    CHECK(copy.rename("one", "two") == "two 2");
    CHECK(copy.rename("two", "TWO") == "TWO");
    CHECK(RunningCopy(data.path()).maps() ==
          std::vector<NamedMap>{{"TWO", map_with_stone_at(2)}, {"two 2", map_with_stone_at(1)}});
}

TEST_CASE("two copies that edit one map each keep their work") {
    const ScratchFolder data;
    constexpr int strokes = 8;
    const NamedMap opened{RunningCopy(data.path()).add("fort", {})};
    const auto edit = [&](int row) {
        RunningCopy copy(data.path());
        NamedMap kept = opened;
        for (int x = 1; x <= strokes; ++x)
            kept = {copy.save(kept, map_with_stone_at(x, row)), map_with_stone_at(x, row)};
    };
    std::thread other(edit, 1);
    edit(2);
    other.join();
    RunningCopy after(data.path());
    CHECK(after.names() == std::vector<std::string>{"fort", "fort 2"});
    for (const int row : {1, 2})
        CHECK(std::ranges::count(after.maps(), map_with_stone_at(strokes, row), &NamedMap::map) == 1);
}

TEST_CASE("with nowhere to write, the store works in memory and says so") {
    const ScratchFolder data;
    data.write("maps", "a file in the folder's way");
    const bool has_folder = GENERATE(true, false);
    RunningCopy copy(has_folder ? std::optional{data.path()} : std::nullopt);
    const NamedMap opened{copy.add("fort", {})};
    copy.save(opened, map_with_stone_at(1));
    CHECK(copy.rename("fort", "keep") == "keep");
    copy.store.refresh();
    copy.profile.finish_tasks();
    CHECK(copy.maps() == std::vector<NamedMap>{{"keep", map_with_stone_at(1)}});
    CHECK(copy.store.is_only_in_memory("keep"));
    REQUIRE_FALSE(copy.profile.notices().empty());
    CHECK(copy.profile.notices().front().problem == FileProblem::unwritable);
    CHECK(copy.profile.notices().front().file == "maps/fort.txt");
}

TEST_CASE("after a failed write, the next one saves the same map under the same name") {
    const ScratchFolder data;
    RunningCopy copy(data.path());
    copy.add("fort", {});
    std::filesystem::create_directories(data / "maps/fort.txt.part/in the way");
    copy.save({"fort"}, map_with_stone_at(1));
    CHECK(copy.save({"fort", map_with_stone_at(1)}, map_with_stone_at(2)) == "fort");
    CHECK(contents_of(data / "maps/fort.txt") == battle::map_text({}));
    std::filesystem::remove_all(data / "maps/fort.txt.part");
    CHECK(copy.save({"fort", map_with_stone_at(2)}, map_with_stone_at(3)) == "fort");
    CHECK(RunningCopy(data.path()).maps() == std::vector<NamedMap>{{"fort", map_with_stone_at(3)}});
}

TEST_CASE("a map that could not be written is tried again on quitting") {
    const ScratchFolder data;
    {
        RunningCopy copy(data.path());
        data.write("maps", "a file in the folder's way");
        copy.add("fort", map_with_stone_at(1));
        std::filesystem::remove(data / "maps");
    }
    CHECK(contents_of(data / "maps/fort.txt") == battle::map_text(map_with_stone_at(1)));
}

}
