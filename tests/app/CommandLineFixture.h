#pragma once

#include "tests/support/Support.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>

#include <gmock/gmock.h>

namespace gridfire::test {

struct Ran {
    int status = 0;
    std::string out;
    std::string err;

    QJsonDocument json(int line = -1) const {
        const QByteArray bytes = QByteArray::fromStdString(out);
        return QJsonDocument::fromJson(line < 0 ? bytes : bytes.split('\n').at(line));
    }
};

/// Runs the real programs in an empty home, which holds one level as yard.json.
class CommandLineTest : public testing::Test {
protected:
    CommandLineTest() { home.write("yard.json", contentOf(GRIDFIRE_SOURCE "/tests/fixtures/level-1.json")); }

    /// In the home folder, with an ASCII locale and no display.
    Ran run(const QString& program, const QString& arguments, const QStringList& variables = {}) const {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("LC_ALL", "C");
        for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"}) {
            environment.remove(name);
        }
        for (const QString& variable : variables) {
            environment.insert(variable.section('=', 0, 0), variable.section('=', 1));
        }
        QProcess process;
        process.setProcessEnvironment(environment);
        process.setWorkingDirectory(home.path("."));
        process.start(GRIDFIRE_PROGRAMS "/" + program, QProcess::splitCommand(arguments));
        EXPECT_TRUE(process.waitForFinished(-1) && process.exitStatus() == QProcess::NormalExit);
        return {process.exitCode(), process.readAllStandardOutput().toStdString(),
                process.readAllStandardError().toStdString()};
    }
    Ran cli(const QString& arguments) const { return run("gridfire-cli", arguments); }

    std::vector<std::string> ownLevels() const {
        std::vector<std::string> names;
        for (const auto& entry : cli("list --json").json().array()) {
            if (!entry.toObject()["builtin"].toBool()) {
                names.push_back(entry.toObject()["name"].toString().toStdString());
            }
        }
        return names;
    }

    Home home;
};

} // namespace gridfire::test
