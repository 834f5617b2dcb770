#include "temporary_file.hpp"

#include <system_error>

#include <fcntl.h>
#include <unistd.h>

#include "voxel_tanks/api/error.hpp"

namespace vt::server {
namespace {

[[noreturn]] void fail_to_spool() {
    throw api::Error(api::ErrorCode::storage,
                     "the server cannot use its disk: " + std::generic_category().message(errno));
}

}

void TemporaryFile::append(std::string_view bytes) {
    if (std::fwrite(bytes.data(), 1, bytes.size(), opened()) != bytes.size() || std::fflush(file_.get()) != 0)
        fail_to_spool();
    size_ += bytes.size();
}

std::string TemporaryFile::contents() const {
    std::string bytes(size_, '\0');
    if (file_ && pread(fileno(file_.get()), bytes.data(), size_, 0) != std::ssize(bytes)) fail_to_spool();
    return bytes;
}

int TemporaryFile::rewound_descriptor() {
    if (lseek(fileno(opened()), 0, SEEK_SET) != 0) fail_to_spool();
    return fileno(file_.get());
}

std::FILE* TemporaryFile::opened() {
    if (!file_) file_.reset(std::tmpfile());
    if (!file_) fail_to_spool();
    return file_.get();
}

}
