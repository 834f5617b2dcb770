#pragma once

#include <cstdio>
#include <memory>
#include <string>

namespace vt::server {

class TemporaryFile {
public:
    void append(std::string_view bytes);
    std::size_t size() const { return size_; }
    std::string contents() const;
    int rewound_descriptor();

private:
    struct Close {
        void operator()(std::FILE* file) const { std::ignore = std::fclose(file); }
    };

    std::FILE* opened();

    std::unique_ptr<std::FILE, Close> file_;
    std::size_t size_ = 0;
};

}
