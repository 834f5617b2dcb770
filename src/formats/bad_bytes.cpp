#include "bad_bytes.hpp"

#include "voxel_tanks/core/utf8.hpp"

namespace vt::formats {
namespace {

class StringTracker {
public:
    bool is_in_string() const { return in_string_; }

    void pass(char letter) {
        if (letter == '\n' || letter == '\r') in_string_ = false;
        if (letter == '"' && !escaped_) in_string_ = !in_string_;
        escaped_ = letter == '\\' && !escaped_;
    }

private:
    bool in_string_ = false;
    bool escaped_ = false;
};

bool touches_a_digit(std::string_view text, std::size_t place) {
    const std::string_view neighbourhood = place == 0 ? text.substr(0, 2) : text.substr(place - 1, 3);
    return neighbourhood.find_first_of("0123456789") != std::string_view::npos;
}

}

std::string json_without_bad_bytes(std::string_view text) {
    const std::string replacement = encoded_utf8({&replacement_character, 1});
    std::string mended;
    StringTracker tracker;
    for (std::size_t place = 0; place < text.size();) {
        const CodePoint next = first_code_point(text.substr(place));
        if (next.is_text)
            mended += text.substr(place, next.bytes);
        else if (tracker.is_in_string() || touches_a_digit(text, place))
            mended += replacement;
        else
            mended += ' ';
        tracker.pass(text[place]);
        place += next.bytes;
    }
    return mended;
}

}
