#pragma once

#include <QTest>

#include <functional>
#include <map>

namespace gridfire::test {

/// Something that the GUI test program does when its first argument is this name. Define one at namespace scope.
class Entry {
public:
    /// It gets the name and the arguments after it, and returns the exit status.
    using Function = std::function<int(const QStringList& arguments)>;

    Entry(const QString& name, Function function) { all().emplace(name, std::move(function)); }

    static std::map<QString, Function>& all() {
        static std::map<QString, Function> entries;
        return entries;
    }
};

/// The entry that runs a class of tests. It is named as the class is, without the namespace.
template <typename Test>
class GuiTest final : public Entry {
public:
    GuiTest()
        : Entry(QString(Test::staticMetaObject.className()).section(':', -1), [](const QStringList& arguments) {
              Test test;
              return QTest::qExec(&test, arguments);
          }) {}
};

} // namespace gridfire::test
