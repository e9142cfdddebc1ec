// Other programs' levels, through the real gridfire-cli.
#include "gamecore/store/formats/tiled/TiledWriter.h"
#include "tests/support/Support.h"

#include <QDir>
#include <QImage>
#include <QProcess>

#include <gmock/gmock.h>

namespace gridfire::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::StartsWith;

class ForeignCommands : public testing::Test {
protected:
    ForeignCommands() { home.write("yard.txt", "#######\n#S.X.S#\n#..X..#\n#######\n"); }

    /// The exit status, and then all that was printed.
    std::string cli(const QString& arguments) const {
        QProcess process;
        process.setWorkingDirectory(home.path("."));
        process.setProcessChannelMode(QProcess::MergedChannels);
        process.start(GRIDFIRE_PROGRAMS "/gridfire-cli", QProcess::splitCommand(arguments));
        EXPECT_TRUE(process.waitForFinished(-1) && process.exitStatus() == QProcess::NormalExit);
        return std::to_string(process.exitCode()) + ' ' + process.readAll().toStdString();
    }

    Home home;
};

TEST_F(ForeignCommands, EachCommandAsksForTheLegendAndTakesIt) {
    for (const QString command :
         {"check yard.txt", "convert yard.txt -o -", "pack -o a.zip yard.txt", "import yard.txt"}) {
        EXPECT_THAT(cli(command),
                    AllOf(StartsWith("1 yard.txt: "), HasSubstr("--legend '#=wall,S=start,.=floor,X=box'")));
        EXPECT_THAT(cli(command + " --legend X=box,S=start"), StartsWith("0 "));
        EXPECT_THAT(cli(command + " --legend X=boks"), AllOf(StartsWith("2 "), HasSubstr("\"boks\" is unknown")));
    }
}

TEST_F(ForeignCommands, TheLinesOfAGridAreNamedAndCanBeChosen) {
    home.write("two.txt", "#######\n#..+..#\n#.....#\n#######\n\n#####\n#.+.#\n#####\n");
    EXPECT_THAT(cli("convert two.txt -o -"), AllOf(StartsWith("0 "), HasSubstr("the grid is on lines 1 to 4"),
                                                   HasSubstr("left out: 6-8"), HasSubstr("--grid-lines FIRST-LAST")));
    EXPECT_THAT(cli("convert two.txt -o - --grid-lines 6-8"),
                AllOf(StartsWith("0 "), HasSubstr("the grid is on lines 6 to 8"), HasSubstr("\"#.+.#\"")));
    EXPECT_THAT(cli("convert two.txt -o - --grid-lines 8-6"), AllOf(StartsWith("2 "), HasSubstr("as in 2-14")));
}

TEST_F(ForeignCommands, APlayerTurnsOnGranatiersIce) {
    home.write("bend.xml", "<Arena><Row>p__--- </Row><Row>====-==</Row><Row>p___-==</Row></Arena>");
    home.write("bend.script", "0 1 right\n60 1 down\n");
    EXPECT_THAT(cli("simulate bend.xml --players 2 --seed 1 --script bend.script --at 200"),
                AllOf(StartsWith("0 "), HasSubstr("[4, 2]"), testing::Not(HasSubstr("\"pit\""))));
}

TEST_F(ForeignCommands, AnExportedMapIsALevelWhereverOneIsTaken) {
    for (const QString map : {"yard.tmx", "yard.tmj"}) {
        EXPECT_EQ(cli("convert yard.txt --legend X=box,S=start -o " + map), "0 ");
        EXPECT_EQ(cli("convert -o - " + map), cli("convert -o - yard.txt --legend X=box,S=start"));
        EXPECT_THAT(cli("playtest --rounds 1 --seed 1 --bots easy,easy " + map), StartsWith("0 "));
    }
    EXPECT_EQ(cli("import yard.tmx yard.tmj"), "0 imported \"yard\"\nskipped \"yard\": the library has it already\n");
}

TEST_F(ForeignCommands, AnExportHasThePictureOfItsTilesBesideItAndNeedsNoDisplay) {
    qputenv("QT_QPA_PLATFORM", "xcb");
    qunsetenv("DISPLAY");
    ASSERT_EQ(cli("convert yard.txt --legend X=box,S=start -o yard.tmx"), "0 ");
    const QString name = QDir(home.path(".")).entryList({"*.png"}).value(0);
    const QImage picture(home.path(name));
    const QString image =
        QString(R"(source="%1" width="%2" height="%3")").arg(name).arg(picture.width()).arg(picture.height());
    const QByteArray map = contentOf(home.path("yard.tmx"));
    EXPECT_TRUE(map.contains(image.toUtf8()));

    // Many tiles differ only in their words.
    QList<QImage> seen;
    for (int tile = 0; tile < map.count("<tile "); ++tile) {
        const QImage shown =
            picture.copy(tile % tileColumns * tilePixels, tile / tileColumns * tilePixels, tilePixels, tilePixels);
        EXPECT_FALSE(seen.contains(shown)) << tile;
        seen.push_back(shown);
    }
    EXPECT_GT(seen.size(), 30);
}

} // namespace
} // namespace gridfire::test
