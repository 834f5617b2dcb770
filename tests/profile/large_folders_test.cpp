#include <atomic>

#include <sys/stat.h>

#include "store_helpers.hpp"
#include "support/large_folder.hpp"
#include "voxel_tanks/profile/maps/map_store.hpp"

namespace vt::test::profile_tests {

using namespace profile;

namespace {

template <class Work>
int files_read_by(Work work) {
    std::atomic reads = 0;
    const io::Interceptor counter([&](io::Operation operation, const io::Path&) {
        if (operation == io::Operation::read) ++reads;
        return std::error_code{};
    });
    work();
    return reads;
}

int files_read_to_start_among(int files) {
    const ScratchFolder folder;
    fill_data_folder(folder, files);
    return files_read_by([&] {
        Profile profile(folder.path());
        const MapStore maps(profile);
        profile.finish_tasks();
    });
}

}

TEST_CASE("the start reads no more files when there are more saves, maps and replays") {
    CHECK(files_read_to_start_among(100) == files_read_to_start_among(20));
}

TEST_CASE("saving a game reads no other save") {
    const ScratchFolder folder;
    fill_data_folder(folder, 20);
    Profile profile(folder.path());
    CHECK(0 == files_read_by([&] {
              Autosaver(profile).save_progress(DefensePlayer({.seed = 3}, 1'000).save());
              profile.finish_tasks();
          }));
    CHECK(profile.saves().count() == 21);
}

TEST_CASE("the saves beyond the first are read as the list nears them, each once") {
    const ScratchFolder folder;
    fill_data_folder(folder, 50);
    Profile profile(folder.path());
    std::set<replay::GameId> games;
    for (std::size_t place = 0; place < profile.saves().count(); ++place) {
        profile.saves().read_ahead_of(place);
        profile.finish_tasks();
        games.insert(profile.saves().list().at(place).metadata.game);
    }
    CHECK(games.size() == 50);
    CHECK(profile.saves().count() == 50);
}

TEST_CASE("a pipe in the place of a save or of the scores is reported, not waited for") {
    const ScratchFolder folder;
    std::filesystem::create_directories(folder / "saves");
    const std::string file = GENERATE("scores.json", "saves/game-0000000000000001.json");
    REQUIRE(mkfifo((folder / file).c_str(), S_IRWXU) == 0);
    Profile profile(folder.path());
    Autosaver(profile).save_and_rank(game_at_wave(2).save());
    profile.finish_tasks();
    CHECK(profile.notices().at(0).problem == FileProblem::unreadable);
}

}
