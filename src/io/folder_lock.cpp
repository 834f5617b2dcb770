#include "voxel_tanks/io/folder_lock.hpp"

#include "system_calls.hpp"
#include "voxel_tanks/io/interceptor.hpp"

namespace vt::io {

FolderLock::FolderLock(const Path& folder) : error_(Interceptor::before(Operation::lock, folder)) {
    if (!error_) descriptor_ = system_calls::lock_folder(folder, error_);
}

FolderLock::~FolderLock() {
    if (is_held()) system_calls::unlock_folder(descriptor_);
}

}
