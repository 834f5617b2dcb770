#pragma once

#include <condition_variable>
#include <mutex>

#include "voxel_tanks/server/store/sqlite.hpp"

namespace vt::server {

class Database {
public:
    explicit Database(const std::filesystem::path& file);

    template <class Work>
    auto read(Work work) {
        const Reader reader = borrow_reader();
        reader->begin_reading();
        return work(*reader);
    }

    template <class Work>
    auto write(Work work) {
        const std::scoped_lock lock(writing_);
        if constexpr (std::is_void_v<decltype(work(writer_))>) {
            writer_.in_transaction([&] { work(writer_); });
        } else {
            decltype(work(writer_)) result{};
            writer_.in_transaction([&] { result = work(writer_); });
            return result;
        }
    }

    void back_up_to(const std::filesystem::path& file);

private:
    struct GiveBack {
        Database* database;
        void operator()(Connection* reader) const;
    };

    using Reader = std::unique_ptr<Connection, GiveBack>;

    Reader borrow_reader();

    std::mutex writing_;
    Connection writer_;
    std::vector<Connection> readers_;
    std::mutex lending_;
    std::condition_variable reader_returned_;
    std::vector<Connection*> idle_readers_;
};

}
