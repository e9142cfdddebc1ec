#include "tests/gui/support/Entry.h"

#include <QApplication>

int main(int argc, char* argv[]) {
    using gridfire::test::Entry;
    QApplication::setAttribute(Qt::AA_Use96Dpi);
    const QApplication application(argc, argv);
    const QStringList arguments = QApplication::arguments().mid(1);
    if (const auto entry = Entry::all().find(arguments.value(0)); entry != Entry::all().end()) {
        return entry->second(arguments);
    }
    qCritical("Usage: gui-tests CLASS [ARGUMENTS OF QT TEST], where CLASS is a file's name in tests/gui/cases");
    return 2;
}
