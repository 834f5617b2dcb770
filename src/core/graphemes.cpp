#include "voxel_tanks/core/graphemes.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "voxel_tanks/core/text.hpp"

namespace vt {
namespace {

using CodeRange = std::pair<char32_t, char32_t>;

constexpr char32_t virama = 0x94d;
constexpr char32_t zero_width_joiner = 0x200d;
constexpr CodeRange devanagari_consonants{0x915, 0x939};
constexpr std::array combining_marks{
    CodeRange{0x300, 0x36f},   CodeRange{0x900, 0x903},   CodeRange{0x93a, 0x93c},
    CodeRange{0x93e, 0x94f},   CodeRange{0x951, 0x957},   CodeRange{0x962, 0x963},
    CodeRange{0x200c, 0x200d}, CodeRange{0xfe00, 0xfe0f}, CodeRange{0x1f3fb, 0x1f3ff}};

bool lies_in(CodeRange range, char32_t code) {
    return code >= range.first && code <= range.second;
}

bool clings_to(char32_t before, char32_t code) {
    return before == zero_width_joiner || (before == virama && lies_in(devanagari_consonants, code)) ||
           std::ranges::any_of(combining_marks, [code](CodeRange marks) { return lies_in(marks, code); });
}

std::size_t first_code_length(std::string_view text) {
    std::size_t length = 1;
    while (length < text.size() && (static_cast<unsigned char>(text[length]) & 0xc0U) == 0x80U) ++length;
    return length;
}

}

std::vector<std::string_view> graphemes_of(std::string_view text) {
    std::vector<std::string_view> clusters;
    char32_t before = 0;
    while (!text.empty()) {
        const std::string_view bytes = text.substr(0, first_code_length(text));
        const char32_t code = decoded_utf8(bytes).front();
        if (clusters.empty() || !clings_to(before, code))
            clusters.push_back(bytes);
        else
            clusters.back() = {clusters.back().data(), clusters.back().size() + bytes.size()};
        before = code;
        text.remove_prefix(bytes.size());
    }
    return clusters;
}

std::string_view whole_graphemes_within(std::string_view text, std::size_t most_codes) {
    constexpr std::size_t most_bytes_in_a_code = 4;
    std::size_t codes = 0;
    std::size_t bytes = 0;
    for (const std::string_view cluster :
         graphemes_of(text.substr(0, (most_codes + 1) * most_bytes_in_a_code))) {
        codes += decoded_utf8(cluster).size();
        if (codes > most_codes) break;
        bytes += cluster.size();
    }
    return text.substr(0, bytes);
}

}
