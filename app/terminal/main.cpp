#include "app/terminal/Session.h"
#include "gamecore/games/AllGames.h"

#include <QCoreApplication>

int main(int argc, char* argv[]) {
    using namespace gridfire;
    const terminal::Charset charset = terminal::charsetOfLocale();
    const QCoreApplication application(argc, argv);
    setUpProgram("gridfire-term");
    return runProgram([charset] {
        // NOLINTNEXTLINE(misc-const-correctness): the event loop changes it
        terminal::Session session(allGames(), terminal::readOptions(QCoreApplication::arguments().mid(1), charset));
        return static_cast<ExitStatus>(QCoreApplication::exec());
    });
}
