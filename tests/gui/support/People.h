#pragma once

#include "tests/gui/support/User.h"

#include <QTest>

namespace gridfire::test {

/// Starts the program on one person's data, lets them do something, and ends it. Between runs, the data lies on `disk`
/// under the person's name.
inline void runAs(const QString& person, const QTemporaryDir& disk, const std::function<void(Program&)>& act) {
    const Home home;
    QDir().rename(disk.filePath(person), userDataFolder());
    {
        Program program;
        act(program);
    }
    QVERIFY(QDir().rename(userDataFolder(), disk.filePath(person)));
}

} // namespace gridfire::test
