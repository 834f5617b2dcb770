#pragma once

namespace vt::platform {

bool may_have_gpu();

class Video {
public:
    Video();
    ~Video();
    Video(const Video&) = delete;
    Video& operator=(const Video&) = delete;
};

}
