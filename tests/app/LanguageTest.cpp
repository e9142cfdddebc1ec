// Which language the real programs speak, and what stays the same in all.
#include "gamecore/store/text/Language.h"

#include "tests/support/Support.h"

#include <QProcess>

#include <gmock/gmock.h>

namespace gridfire::test {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

class Languages : public testing::Test {
protected:
    /// The exit status, and then all that was printed. Of the variables on language, only these are set.
    std::string run(const QString& variables, const QString& command) const {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        for (const char* name : {"LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"}) {
            environment.remove(name);
        }
        for (const QString& variable : variables.split(' ', Qt::SkipEmptyParts)) {
            environment.insert(variable.section('=', 0, 0), variable.section('=', 1));
        }
        QStringList words = QProcess::splitCommand(command);
        const QString program = GRIDFIRE_PROGRAMS "/" + words.takeFirst();
        QProcess process;
        process.setProcessEnvironment(environment);
        process.setWorkingDirectory(home.path("."));
        process.start(program, words);
        EXPECT_TRUE(process.waitForFinished(-1) && process.exitStatus() == QProcess::NormalExit);
        // Qt warns of a locale that the computer has not generated.
        QStringList messages = QString::fromUtf8(process.readAllStandardError()).split('\n');
        messages.removeIf([](const QString& line) { return !line.startsWith("yard.json"); });
        return std::to_string(process.exitCode()) + ' ' + process.readAllStandardOutput().toStdString() +
               messages.join('\n').toStdString();
    }

    /// The first word of the help.
    std::string usageWord(const QString& variables, const QString& program = "gridfire-cli") const {
        const std::string help = run(variables, program + " --help");
        return help.substr(2, help.find(':') - 2);
    }

    Home home;
};

TEST_F(Languages, TheSystemsIsTakenFromTheUsualVariablesInTheirOrder) {
    EXPECT_EQ(usageWord("LANG=de_AT.UTF-8"), "Aufruf");
    EXPECT_EQ(usageWord("LANG=de_DE.UTF-8 LC_MESSAGES=es_MX.UTF-8"), "Uso");
    EXPECT_EQ(usageWord("LANG=de_DE.UTF-8 LC_MESSAGES=es_ES.UTF-8 LC_ALL=hu_HU.UTF-8"), "Használat");
    EXPECT_EQ(usageWord("LC_ALL=hu_HU.UTF-8 LANGUAGE=de"), "Aufruf");
    EXPECT_EQ(usageWord("LANG=C.UTF-8 LANGUAGE=es"), "Uso");
}

TEST_F(Languages, TheFirstWishThatCanBeMetCounts) {
    EXPECT_EQ(usageWord("LANG=fr_FR.UTF-8 LANGUAGE=fr:hu:de"), "Használat");
    EXPECT_EQ(usageWord("LANG=de_DE.UTF-8 LANGUAGE=en_GB:de"), "Usage");
    EXPECT_EQ(usageWord("LANG=fr_FR.UTF-8"), "Usage");
}

TEST_F(Languages, TheCLocaleIsEnglish) {
    for (const char* variables : {"", "LANG=C", "LANG=de_DE.UTF-8 LC_ALL=C.UTF-8", "LANGUAGE=de LC_ALL=C"}) {
        EXPECT_EQ(usageWord(variables), "Usage") << variables;
    }
}

TEST_F(Languages, TheSettingGoesBeforeTheSystemButOnlyOnTheDesktop) {
    must(storeLanguage("hu"));
    EXPECT_EQ(usageWord("LANG=de_DE.UTF-8", "gridfire"), "Használat");
    EXPECT_EQ(usageWord("LANG=de_DE.UTF-8", "gridfire-cli"), "Aufruf");
}

TEST_F(Languages, ASettingThatMakesNoSenseIsPassedOver) {
    for (const char* setting : {"", "klingon", "../de"}) {
        must(storeLanguage(setting));
        EXPECT_EQ(usageWord("LANG=es_ES.UTF-8", "gridfire"), "Uso") << setting;
    }
}

TEST_F(Languages, ALevelsProblemsAreTranslatedAndFailAlike) {
    home.write("yard.json", R"({"format": 1, "game": "arena", "name": "Yard", "rows": ["###", "#.#", "###"]})");
    const QString check = "gridfire-cli check yard.json";
    EXPECT_THAT(run("", check), StartsWith("1 yard.json: error: there is no start"));
    EXPECT_THAT(run("LANGUAGE=de", check), StartsWith("1 yard.json: Fehler: es gibt keinen Start"));
    EXPECT_THAT(run("LANGUAGE=es", check), StartsWith("1 yard.json: error: no hay ningún inicio"));
    EXPECT_THAT(run("LANGUAGE=hu", check), StartsWith("1 yard.json: hiba: nincs rajt"));
}

TEST_F(Languages, WhatProgramsReadIsTheSameInAll) {
    for (const QString command : {"list --json", "convert 'Pillar Garden' -o -", "generate --game tanks --seed 5 -o -",
                                  "perft Classic 2", "simulate 'Pillar Garden' --players 2 --seed 1 --at 0,1200",
                                  "playtest 'Pillar Garden' --rounds 1 --seed 1 --bots easy,easy --json"}) {
        const QString line = "gridfire-cli " + QString(command).replace('\'', '"');
        const std::string english = run("LC_ALL=C", line);
        ASSERT_THAT(english, StartsWith("0 ")) << line.toStdString();
        for (const char* variables : {"LC_ALL=de_DE.UTF-8", "LC_ALL=es_ES.UTF-8", "LC_ALL=hu_HU.UTF-8"}) {
            EXPECT_EQ(run(variables, line), english) << variables;
        }
    }
}

TEST_F(Languages, TheHeadingsOfATableAreTranslated) {
    EXPECT_THAT(run("LANGUAGE=de", R"(gridfire-cli playtest "Pillar Garden" --rounds 1 --seed 1 --bots easy,easy)"),
                HasSubstr("Siege"));
}

} // namespace
} // namespace gridfire::test
