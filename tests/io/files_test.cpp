#include "voxel_tanks/io/files.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include "support/catch.hpp"
#include "support/folders.hpp"

namespace vt::test::io_tests {

TEST_CASE("writing goes through a link or into a pipe, and replaces neither") {
    const ScratchFolder folder;
    std::filesystem::create_symlink(folder.write("target", "old"), folder / "link");
    io::write_atomically(folder / "link", "new");
    CHECK(std::filesystem::is_symlink(folder / "link"));
    CHECK(contents_of(folder / "target") == "new");

    REQUIRE(mkfifo((folder / "pipe").c_str(), S_IRWXU) == 0);
    const int listener = open((folder / "pipe").c_str(), O_RDONLY | O_NONBLOCK);
    io::write_atomically(folder / "pipe", "through");
    std::string heard(7, ' ');
    CHECK(read(listener, heard.data(), heard.size()) == 7);
    close(listener);
    CHECK(heard == "through");
    CHECK(std::filesystem::is_fifo(folder / "pipe"));
}

}
