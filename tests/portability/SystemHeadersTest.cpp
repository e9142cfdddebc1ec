// The programs reach the system through the standard library, Qt and SDL, so that they build on Windows and macOS.
#include "tests/support/Support.h"

#include <QDirIterator>
#include <QRegularExpression>

#include <gmock/gmock.h>

namespace gridfire::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

struct SystemInclude {
    std::string header;
    /// Within an #ifdef for one of Qt's Q_OS_ macros.
    bool isFenced = false;

    bool operator==(const SystemInclude&) const = default;
};

/// Headers of C++ and Qt have no ending. Those of C, POSIX and Windows do, and so have those of some libraries.
std::vector<SystemInclude> systemIncludesOf(const QString& text) {
    static const QRegularExpression directive(R"(^\s*#\s*(\w+)\s*(.*))");
    static const QRegularExpression system(
        R"(^<(?!SDL\.h|png\.h|zlib\.h|quazip/|sodium\.h|usrsctp\.h|miniupnpc/|natpmp\.h)(.+\.h)>)");
    std::vector<SystemInclude> includes;
    bool isFenced = false;
    for (const QString& line : text.split('\n')) {
        const QRegularExpressionMatch match = directive.match(line);
        const QString name = match.captured(1);
        if (name.startsWith("if") || name.startsWith("el") || name == "endif") {
            isFenced = name == "ifdef" && match.captured(2).startsWith("Q_OS_");
        } else if (const auto header = system.match(match.captured(2)); name == "include" && header.hasMatch()) {
            includes.push_back({header.captured(1).toStdString(), isFenced});
        }
    }
    return includes;
}

/// The programs' files that include a header of the system, fenced or not.
std::set<std::string> filesWithSystemIncludes(bool isFenced) {
    const QDir source(GRIDFIRE_SOURCE);
    std::set<std::string> found;
    for (const char* folder : {"app", "editor", "gamecore", "ui"}) {
        for (QDirIterator files(source.filePath(folder), {"*.h", "*.cpp"}, QDir::Files, QDirIterator::Subdirectories);
             files.hasNext();) {
            const QString file = source.relativeFilePath(files.next());
            for (const SystemInclude& include : systemIncludesOf(QString::fromUtf8(contentOf(files.filePath())))) {
                // The terminal client is built only where there is POSIX.
                if (include.isFenced == isFenced && !file.startsWith("app/terminal/")) {
                    found.insert(file.toStdString());
                }
            }
        }
    }
    return found;
}

TEST(SystemHeaders, TheRuleItselfFindsWhatItShould) {
    EXPECT_THAT(systemIncludesOf("#include <QFile>\n#include <cstdio>\n#include <zlib.h>\n#include \"ui/A.h\""),
                IsEmpty());
    EXPECT_THAT(
        systemIncludesOf("#include <unistd.h>\n#ifdef Q_OS_UNIX\n# include <sys/stat.h>\n#else\n"
                         "#include <io.h>\n#endif"),
        ElementsAre(SystemInclude{"unistd.h", false}, SystemInclude{"sys/stat.h", true}, SystemInclude{"io.h", false}));
}

TEST(SystemHeaders, NoFileNeedsOne) {
    EXPECT_THAT(filesWithSystemIncludes(false), IsEmpty());
}

TEST(SystemHeaders, OnlyTheseFilesUseOneWhereItExists) {
    EXPECT_THAT(filesWithSystemIncludes(true),
                ElementsAre("app/server/InputLines.cpp", "app/signals/SignalPipe.cpp",
                            "gamecore/net/reach/relay/Punching.cpp", "gamecore/store/io/BulkWriter.cpp",
                            "ui/platform/PulseAudio.cpp", "ui/platform/ScreenSaverInhibitor.cpp",
                            "ui/platform/SystemLayouts.cpp"));
}

} // namespace
} // namespace gridfire::test
