#include "voxel_tanks/core/graphemes.hpp"

#include <utility>

#include <utf8proc.h>

#include "voxel_tanks/core/utf8.hpp"

namespace vt {
namespace {

constexpr char32_t virama = 0x94d;
constexpr char32_t zero_width_joiner = 0x200d;

bool is_devanagari_consonant(char32_t code) {
    return (code >= 0x915 && code <= 0x939) || (code >= 0x958 && code <= 0x95f);
}

class GraphemeBreaks {
public:
    bool breaks_before(char32_t code) {
        const auto next = static_cast<utf8proc_int32_t>(code);
        const bool breaks = utf8proc_grapheme_break_stateful(std::exchange(previous_, next), next, &state_);
        // utf8proc before 2.9 lacks Unicode's rule GB9c, which keeps a conjunct whole.
        const bool joins_conjunct = after_virama_ && is_devanagari_consonant(code);
        after_virama_ = code == virama || (after_virama_ && code == zero_width_joiner);
        return breaks && !joins_conjunct;
    }

private:
    utf8proc_int32_t previous_ = 0;
    utf8proc_int32_t state_ = 0;
    bool after_virama_ = false;
};

}

std::vector<std::string_view> graphemes_of(std::string_view text) {
    std::vector<std::string_view> clusters;
    for (GraphemeBreaks breaks; !text.empty();) {
        const CodePoint next = first_code_point(text);
        if (breaks.breaks_before(next.code) || clusters.empty())
            clusters.push_back(text.substr(0, next.bytes));
        else
            clusters.back() = {clusters.back().data(), clusters.back().size() + next.bytes};
        text.remove_prefix(next.bytes);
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
