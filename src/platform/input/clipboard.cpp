#include "voxel_tanks/platform/clipboard.hpp"

#include "../sdl.hpp"
#include "voxel_tanks/core/text.hpp"

namespace vt::platform {
namespace {

constexpr std::size_t most_letters_pasted = 256;
constexpr std::size_t most_bytes_in_a_letter = 4;

}

std::string text_in_clipboard() {
    const std::unique_ptr<char, Release<SDL_free>> clipboard(SDL_GetClipboardText());
    return clipboard ? clipboard.get() : "";
}

std::string line_in_clipboard() {
    const std::string whole = text_in_clipboard();
    std::string_view text = whole;
    text.remove_prefix(std::min(text.size(), text.find_first_not_of(" \t\r\n")));
    text = text.substr(0, std::min(text.find_first_of("\r\n"), most_letters_pasted * most_bytes_in_a_letter));
    return encoded_utf8(decoded_utf8(trimmed(text)).substr(0, most_letters_pasted));
}

void copy_to_clipboard(const std::string& text) {
    SDL_SetClipboardText(text.c_str());
}

}
