#include "fuzz/readers.hpp"
#include "support/catch.hpp"
#include "support/fixtures.hpp"

namespace vt::test::online_tests {

TEST_CASE("whatever a fuzzer once found is now read or refused without harm") {
    int findings = 0;
    for (const io::Path& folder : files_in(project_path("tests/fuzz/findings"))) {
        for (const io::Path& failure : files_in(folder)) {
            CAPTURE(failure);
            CHECK_NOTHROW(fuzz::reader_named(folder.filename().string()).accepts(contents_of(failure)));
            ++findings;
        }
    }
    CHECK(findings > 0);
}

}
