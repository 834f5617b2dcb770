#pragma once

#include <utility>

#include "voxel_tanks/io/files.hpp"

namespace vt::io {

class FolderLock {
public:
    explicit FolderLock(const Path& folder);
    ~FolderLock();
    FolderLock(FolderLock&& other) noexcept
        : error_(other.error_), descriptor_(std::exchange(other.descriptor_, -1)) {}
    FolderLock& operator=(FolderLock&&) = delete;

    bool is_held() const { return descriptor_ >= 0; }
    std::error_code error() const { return error_; }

private:
    std::error_code error_;
    int descriptor_ = -1;
};

}
