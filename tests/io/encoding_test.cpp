#include "voxel_tanks/io/encoding.hpp"

#include "support/catch.hpp"

namespace vt::test::io_tests {
namespace {

std::string bytes_of(std::u16string_view units, bool big_endian) {
    std::string bytes;
    for (const char16_t unit : units) {
        const auto high = static_cast<char>(unit / 256);
        const auto low = static_cast<char>(unit % 256);
        bytes += {big_endian ? high : low, big_endian ? low : high};
    }
    return bytes;
}

}

TEST_CASE("UTF-16 with a byte order mark is converted, and the mark dropped") {
    CHECK(io::as_utf8(bytes_of(u"\ufeffZoë टैंक 🚜", GENERATE(false, true))) == "Zoë टैंक 🚜");
    CHECK(io::as_utf8("\xef\xbb\xbfZoë") == "Zoë");
}

TEST_CASE("a broken unit of UTF-16 costs only itself") {
    const std::u16string units{u'\ufeff', u'a', char16_t{0xd83d}, u'b'};
    CHECK(io::as_utf8(bytes_of(units, GENERATE(false, true)) + "c") == std::string{'a', '\xff', 'b', '\xff'});
}

TEST_CASE("without a byte order mark no encoding is guessed") {
    const std::string bytes =
        GENERATE(std::string("टैंक Jos\xe9"), bytes_of(u"{}", false), bytes_of(u"{}", true));
    CHECK(io::as_utf8(bytes) == bytes);
}

}
