#include "voxel_tanks/platform/system.hpp"

#include <map>

#include <SDL.h>

#include "support/catch.hpp"

namespace vt::test::platform_tests {

using namespace platform;

namespace {

using Languages = std::vector<std::string>;

Languages languages_given(std::map<std::string, std::string> variables) {
    const auto swap_with_environment = [&variables] {
        for (const char* name : {"LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"}) {
            const char* value = SDL_getenv(name);
            const std::string before = value == nullptr ? "" : value;
            SDL_setenv(name, variables[name].c_str(), 1);
            variables[name] = before;
        }
    };
    swap_with_environment();
    Languages languages = preferred_languages();
    swap_with_environment();
    return languages;
}

TEST_CASE("a locale gives its language, whatever its country, encoding and variant") {
    for (const char* locale : {"hi", "hi_IN", "hi_IN.UTF-8", "hi.UTF-8", "hi@latin", "hi-IN"})
        CHECK(languages_given({{"LANG", locale}}) == Languages{"hi"});
}

TEST_CASE("LC_ALL overrides LC_MESSAGES, which overrides LANG") {
    CHECK(languages_given({{"LC_ALL", "fr_FR"}, {"LC_MESSAGES", "hi_IN"}, {"LANG", "en_GB"}}) ==
          Languages{"fr"});
    CHECK(languages_given({{"LC_MESSAGES", "hi_IN"}, {"LANG", "en_GB"}}) == Languages{"hi"});
    CHECK(languages_given({{"LC_ALL", "C"}, {"LANG", "hi_IN"}}).empty());
}

TEST_CASE("LANGUAGE lists languages ahead of the locale's, each once") {
    CHECK(languages_given({{"LANGUAGE", "mr_IN:hi_IN::hi"}, {"LANG", "en_IN.UTF-8"}}) ==
          Languages{"mr", "hi", "en"});
}

TEST_CASE("a locale that names no two-letter language gives none") {
    for (const char* locale : {"", "C", "C.UTF-8", "POSIX", "hif_FJ", "../x", "/x"})
        CHECK(languages_given({{"LANG", locale}}).empty());
}

}
}
