#include "voxel_tanks/core/case_folding.hpp"

#include <cstdlib>
#include <memory>

#include <utf8proc.h>

#include "voxel_tanks/core/text.hpp"
#include "voxel_tanks/core/utf8.hpp"

namespace vt {

std::string folded(std::string_view text) {
    const std::string clean = printable(text);
    const std::unique_ptr<utf8proc_uint8_t, void (*)(void*)> mapped(
        utf8proc_NFKC_Casefold(reinterpret_cast<const utf8proc_uint8_t*>(clean.c_str())), std::free);
    if (!mapped) throw std::bad_alloc();
    constexpr char32_t braille_blank = 0x2800;
    std::u32string letters = decoded_utf8(reinterpret_cast<const char*>(mapped.get()));
    std::erase_if(letters, [](char32_t letter) { return letter == U' ' || letter == braille_blank; });
    return encoded_utf8(letters);
}

}
