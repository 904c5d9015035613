#include "core/storage/changes.h"

#include "core/model/text.h"

#include <sqlite3.h>

namespace droll {

QByteArray recordChanges(StudyFile& file, const std::function<void()>& edit) {
    sqlite3_session* handle = nullptr;
    file.check(sqlite3session_create(file.handle(), "main", &handle));
    const std::unique_ptr<sqlite3_session, void (*)(sqlite3_session*)> session(handle, sqlite3session_delete);
    file.check(sqlite3session_attach(handle, nullptr));

    edit();

    int size = 0;
    void* data = nullptr;
    file.check(sqlite3session_changeset(handle, &size, &data));
    const std::unique_ptr<void, void (*)(void*)> owned(data, sqlite3_free);
    return {static_cast<const char*>(data), size};
}

void replayChanges(StudyFile& file, const QByteArray& changes, Replay direction) {
    QByteArray copy = changes;
    const auto refuse = [](void*, int, sqlite3_changeset_iter*) { return SQLITE_CHANGESET_ABORT; };
    Transaction transaction(file);
    const int result =
        sqlite3changeset_apply_v2(file.handle(), static_cast<int>(copy.size()), copy.data(), nullptr, refuse, nullptr,
                                  nullptr, nullptr, direction == Replay::Undo ? SQLITE_CHANGESETAPPLY_INVERT : 0);
    if (result == SQLITE_ABORT || result == SQLITE_CONSTRAINT) {
        throw Error(Tr::tr("This step cannot be undone or redone, because later work builds on it."),
                    Tr::tr("The study is as it was. Make the change by hand."), file.path());
    }
    file.check(result);
    transaction.commit();
}

} // namespace droll
