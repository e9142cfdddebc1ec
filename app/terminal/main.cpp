#include "app/terminal/Session.h"
#include "gamecore/games/AllGames.h"

#include <QCoreApplication>

namespace gridfire::terminal {
namespace {

ExitStatus run(const QStringList& arguments, Charset charset) {
    Result<std::optional<Options>> options = readArguments(arguments, charset);
    if (!options || !*options) {
        return options ? Done : fail(options.error());
    }
    Session session(allGames(), std::move(**options)); // NOLINT(misc-const-correctness): the event loop changes it
    return static_cast<ExitStatus>(QCoreApplication::exec());
}

} // namespace
} // namespace gridfire::terminal

int main(int argc, char* argv[]) {
    using namespace gridfire;
    const terminal::Charset charset = terminal::charsetOfLocale();
    const QCoreApplication application(argc, argv);
    setUpProgram("gridfire-term");
    try {
        return finishOutput(terminal::run(QCoreApplication::arguments().mid(1), charset));
    } catch (const UsageError& error) {
        return reportUsageError(error);
    }
}
