#pragma once

#include <filesystem>
#include <memory>
#include <string>
#include <vector>

#include "voxel_tanks/ui/draw_list.hpp"

namespace vt::platform {

struct Paragraph {
    int size = 0;
    std::vector<std::string> lines;
    Size extent;
    bool fits = false;
};

struct Lettering {
    Bitmap bitmap;
    Rect ink;
};

class Typesetter {
public:
    explicit Typesetter(const std::filesystem::path& font);
    ~Typesetter();
    Typesetter(const Typesetter&) = delete;
    Typesetter& operator=(const Typesetter&) = delete;

    Paragraph fit(const ui::Text& text);
    Lettering letter(const ui::Text& text);
    bool has_glyphs_for(std::string_view text);

private:
    struct Fonts;

    int width_of(const std::string& line, int size);
    Paragraph wrap(const ui::Text& text, int size);
    Bitmap ink_of(const Paragraph& paragraph, ui::Align align, int margin);

    std::unique_ptr<Fonts> fonts_;
};

}
