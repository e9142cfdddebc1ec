// Installs this build into a folder of its own, and looks at it as a Linux desktop would.
#include "tests/support/Support.h"

#include <QDir>
#include <QMimeDatabase>
#include <QProcess>
#include <QRegularExpression>

#include <gmock/gmock.h>

namespace gridfire::test {
namespace {

using testing::HasSubstr;

struct Ran {
    int status = 0;
    /// Both streams.
    QString text;
};

Ran run(const QString& program, const QStringList& arguments) {
    QProcess process;
    process.setProcessChannelMode(QProcess::MergedChannels);
    process.start(program, arguments);
    EXPECT_TRUE(process.waitForFinished(-1)) << program.toStdString() << ": " << process.errorString().toStdString();
    return {process.exitCode(), QString::fromUtf8(process.readAll())};
}

QStringList matchesIn(const QString& text, const QString& pattern) {
    QStringList found;
    for (const QRegularExpressionMatch& match : QRegularExpression(pattern).globalMatch(text)) {
        found.push_back(match.captured(1));
    }
    return found;
}

class Install : public testing::Test {
protected:
    void SetUp() override {
        qputenv("LC_ALL", "C.UTF-8");
        qunsetenv("LANGUAGE");
        qunsetenv("DESTDIR");
        // By component, which leaves the build's record of a real install alone.
        for (const char* component : {"gridfire", "caches"}) {
            const Ran ran =
                run(GRIDFIRE_CMAKE, {"--install", GRIDFIRE_BUILD, "--prefix", path(""), "--component", component});
            ASSERT_EQ(ran.status, 0) << ran.text.toStdString();
        }
    }

    QString path(const QString& name) const { return home.path("a prefix/" + name); }

    /// Each command's help follows the program's own.
    QString wholeHelpOf(const QString& program) const {
        const QString overview = run(path("bin/" + program), {"--help"}).text;
        QString help = overview.section("Options:", 1);
        for (const QString& command : matchesIn(overview, "\n  (?:gridfire )?([a-z]+) ")) {
            help += run(path("bin/" + program), {command, "--help"}).text;
        }
        return overview.section('\n', 0, 1) + '\n' + help;
    }

    Home home;
};

TEST_F(Install, TheProgramsNeedNoOtherFile) {
    ASSERT_TRUE(QDir(path("share")).removeRecursively());
    const Ran ran = run(path("bin/gridfire-cli"), {"list"});
    EXPECT_EQ(ran.status, 0);
    EXPECT_THAT(ran.text.toStdString(), HasSubstr("Pillar Garden"));
}

TEST_F(Install, EachProgramHasAManualPageWithAllThatItsHelpSays) {
    const QStringList programs = QDir(path("bin")).entryList(QDir::Files);
    EXPECT_GE(programs.size(), 3);
    for (const QString& program : programs) {
        const Ran page = run("groff", {"-man", "-ww", "-Tascii", "-P-cbou", path("share/man/man6/" + program + ".6")});
        EXPECT_FALSE(page.text.contains("troff:")) << page.text.toStdString();
        const QString text = page.text.simplified();
        const QString help = wholeHelpOf(program).remove(QRegularExpression("Usage:|Options:|[<>]"));
        for (const QString& line : help.split('\n')) {
            EXPECT_TRUE(text.contains(line.simplified())) << program.toStdString() << ": " << line.toStdString();
        }
    }
}

TEST_F(Install, TheDesktopEntryIsValidAndHasItsIcon) {
    const Ran ran = run("desktop-file-validate", {path("share/applications/gridfire.desktop")});
    EXPECT_EQ(ran.status, 0);
    EXPECT_EQ(ran.text.toStdString(), "");
    const QString icon = matchesIn(contentOf(path("share/applications/gridfire.desktop")), "\nIcon=(.*)").value(0);
    EXPECT_TRUE(QFile::exists(path("share/icons/hicolor/scalable/apps/" + icon + ".svg")));
    EXPECT_TRUE(QFile::exists(path("share/icons/hicolor/48x48/apps/" + icon + ".png")));
}

TEST_F(Install, TheAppStreamDataIsValid) {
    const Ran ran = run("appstreamcli", {"validate-tree", "--no-net", "--no-color", path("")});
    EXPECT_THAT(ran.text.toStdString(), HasSubstr("local.gridfire.Gridfire"));
    // Newer versions of the tool ask for a home page, and Gridfire has none.
    for (const QString& finding : matchesIn(ran.text, R"((?m)^\s*([EW]: .*))")) {
        EXPECT_THAT(finding.toStdString(), HasSubstr("url-homepage-missing"));
    }
}

TEST_F(Install, AnInvitationsLinkOpensWithGridfire) {
    EXPECT_THAT(contentOf(path("share/applications/mimeinfo.cache")).toStdString(),
                HasSubstr("x-scheme-handler/gridfire=gridfire.desktop"));
    // A desktop hands a link only to a program that takes %u.
    EXPECT_THAT(contentOf(path("share/applications/gridfire.desktop")).toStdString(), HasSubstr("Exec=gridfire %u\n"));
}

TEST_F(Install, PacksSavesAndReplaysOpenWithGridfire) {
    qputenv("XDG_DATA_DIRS", path("share").toLocal8Bit());
    const std::string handlers = contentOf(path("share/applications/mimeinfo.cache")).toStdString();
    const QMimeDatabase types;
    for (const auto& [fixture, type] : {std::pair("pack-1.gfpack", "application/x-gridfire-pack"),
                                        {"save-1.gfsave", "application/x-gridfire-save"},
                                        {"replay-1.gfreplay", "application/x-gridfire-replay"}}) {
        const QString file = QString(GRIDFIRE_SOURCE "/tests/fixtures/") + fixture;
        EXPECT_EQ(types.mimeTypeForFile(file).name().toStdString(), type);
        EXPECT_THAT(handlers, HasSubstr(std::string(type) + "=gridfire.desktop"));
    }
    const QByteArray renamed = contentOf(GRIDFIRE_SOURCE "/tests/fixtures/replay-1.gfreplay");
    EXPECT_EQ(types.mimeTypeForData(renamed).name().toStdString(), "application/x-gridfire-replay");
}

} // namespace
} // namespace gridfire::test
