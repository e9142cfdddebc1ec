// Other programs' levels, through the real gridfire-cli.
#include "tests/support/Support.h"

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

TEST_F(ForeignCommands, AnExportedMapIsALevelWhereverOneIsTaken) {
    for (const QString map : {"yard.tmx", "yard.tmj"}) {
        EXPECT_EQ(cli("convert yard.txt --legend X=box,S=start -o " + map), "0 ");
        EXPECT_EQ(cli("convert -o - " + map), cli("convert -o - yard.txt --legend X=box,S=start"));
        EXPECT_THAT(cli("playtest --rounds 1 --seed 1 --bots easy,easy " + map), StartsWith("0 "));
    }
    EXPECT_EQ(cli("import yard.tmx yard.tmj"), "0 imported \"yard\"\nskipped \"yard\": the library has it already\n");
}

} // namespace
} // namespace gridfire::test
