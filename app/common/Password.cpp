#include "app/common/Password.h"

#include "gamecore/store/io/Files.h"
#include "gamecore/store/text/Translate.h"

#include <QTextStream>

namespace gridfire {

void addPasswordOptions(CommandLine& line, const Phrase& help) {
    line.addOption({"password"}, help, "TEXT");
    line.addOption({"password-file"},
                   phrase("Program", "Take the password from this file's first line, so that it does not show in the "
                                     "process list. The variable GRIDFIRE_PASSWORD also keeps it from there."),
                   "FILE");
}

std::string readPassword(const CommandLine& line) {
    if (!line.has("password-file")) {
        return (line.has("password") ? line.text("password") : qEnvironmentVariable("GRIDFIRE_PASSWORD")).toStdString();
    }
    if (line.has("password")) {
        throw UsageError(phrase("Program", "give --password or --password-file, but not both"));
    }
    const QString path = line.text("password-file");
    const QString password = QTextStream(orExit(readFile(path, 1))).readLine();
    if (password.isEmpty()) {
        throw EarlyExit(fail(inFile(path, phrase("Program", "its first line holds no password"))));
    }
    return password.toStdString();
}

} // namespace gridfire
