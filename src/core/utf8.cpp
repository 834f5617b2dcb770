#include "voxel_tanks/core/utf8.hpp"

#include <array>

#include <fmt/format.h>
#include <utf8proc.h>

#include "voxel_tanks/core/text.hpp"

namespace vt {

CodePoint first_code_point(std::string_view text) {
    utf8proc_int32_t code = 0;
    const utf8proc_ssize_t bytes =
        utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(text.data()), std::ssize(text), &code);
    if (bytes <= 0 || code == 0) return {};
    return {static_cast<char32_t>(code), static_cast<std::size_t>(bytes), true};
}

std::u32string decoded_utf8(std::string_view text) {
    std::u32string codes;
    while (!text.empty()) {
        const CodePoint first = first_code_point(text);
        codes += first.code;
        text.remove_prefix(first.bytes);
    }
    return codes;
}

std::string encoded_utf8(std::u32string_view text) {
    std::string bytes;
    for (const char32_t code : text) {
        std::array<utf8proc_uint8_t, 4> sequence{};
        const bool is_valid = utf8proc_codepoint_valid(static_cast<utf8proc_int32_t>(code));
        const utf8proc_ssize_t length = utf8proc_encode_char(
            static_cast<utf8proc_int32_t>(is_valid ? code : replacement_character), sequence.data());
        bytes.append(reinterpret_cast<const char*>(sequence.data()), length);
    }
    return bytes;
}

std::size_t find_bad_byte(std::string_view text, std::size_t from) {
    while (from < text.size()) {
        const CodePoint next = first_code_point(text.substr(from));
        if (!next.is_text) return from;
        from += next.bytes;
    }
    return std::string_view::npos;
}

std::optional<std::string> encoding_error_in(std::string_view text) {
    const std::size_t bad = find_bad_byte(text);
    if (bad == std::string_view::npos) return std::nullopt;
    const std::vector<std::string_view> lines = lines_of(text.substr(0, bad + 1));
    return fmt::format("line {}, column {}: byte 0x{:02x} is not text in the UTF-8 encoding", lines.size(),
                       decoded_utf8(lines.back()).size(), static_cast<unsigned char>(text[bad]));
}

void require_utf8(std::string_view text) {
    if (const auto error = encoding_error_in(text)) throw BadEncoding(*error);
}

}
