#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include "support/app/player.hpp"
#include "voxel_tanks/core/text.hpp"

namespace vt::test::app_tests {

using namespace playing;

namespace {

struct LoggingToPipe {
    ScratchFolder data;
    io::Path pipe = data / "events";

    LoggingToPipe() { mkfifo(pipe.c_str(), S_IRUSR | S_IWUSR); }

    app::Options logging_to(const io::Path& file) const {
        app::Options options = straight_into(data, quiet_field);
        options.event_log = file;
        return options;
    }

    void check_that_only_the_log_is_lost(Player& player, const std::string& cause) const {
        player.wait(4s);
        player.press(SDL_SCANCODE_SPACE);
        CHECK(player.tank().shots_fired == 1);
        player.close_window();
        CHECK(profile::Profile(data.path()).saves().list().size() == 1);
        const std::string errors = player.errors.str();
        CHECK_THAT(errors, mentions("cannot write the event log: " + cause));
        CHECK(lines_of(errors).size() == 1);
    }
};

}

TEST_CASE_METHOD(LoggingToPipe, "the window's event log is whole when it closes") {
    Player player(logging_to(data / "log"));
    player.wait(4s);
    player.press(SDL_SCANCODE_SPACE);
    player.close_window();
    CHECK_THAT(contents_of(data / "log"),
               mentions("level_started") && mentions(R"("event":"shell_fired","tank":0)"));
    CHECK(player.errors.str().empty());
}

TEST_CASE_METHOD(LoggingToPipe, "an event log that cannot be made is refused before the game starts") {
    CHECK_THROWS_AS(Player(logging_to(data / "no/log")), io::FileError);
}

TEST_CASE_METHOD(LoggingToPipe, "play goes on when the event log's disk is full") {
    Player player(logging_to("/dev/full"));
    check_that_only_the_log_is_lost(player, "No space left");
}

TEST_CASE_METHOD(LoggingToPipe, "play goes on when the event log's reader leaves") {
    Player player(logging_to(pipe));
    close(open(pipe.c_str(), O_RDONLY));
    check_that_only_the_log_is_lost(player, "Broken pipe");
}

TEST_CASE_METHOD(LoggingToPipe, "play goes on when the event log's reader never comes") {
    Player player(logging_to(pipe));
    check_that_only_the_log_is_lost(player, "its reader does not keep up");
}

TEST_CASE_METHOD(LoggingToPipe, "an event log whose reader stalls is given up before it fills the memory") {
    profile::BackgroundEventLog log(pipe, 4 * io::kilobytes);
    const int reader = open(pipe.c_str(), O_RDONLY);
    const battle::Events events{battle::LevelCleared{}};
    for (int tick = 0; tick < 10'000; ++tick) log.write(Ticks{tick}, &events);
    CHECK_THAT(log.take_failure().value_or(""), mentions("does not keep up"));
    for (std::array<char, 4096> bytes{}; read(reader, bytes.data(), bytes.size()) > 0;) continue;
    close(reader);
}

}
