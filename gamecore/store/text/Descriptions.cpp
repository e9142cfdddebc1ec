#include "gamecore/store/text/Descriptions.h"

#include <QCoreApplication>

namespace gridfire {
namespace {

QString inUsersLanguage(const QString& description, bool isBuiltIn) {
    // scripts/translations collects these from the files of the levels and the packs.
    constexpr const char* context = "Levels";
    return isBuiltIn ? QCoreApplication::translate(context, qUtf8Printable(description)) : description;
}

} // namespace

QString descriptionOf(const LibraryEntry& level) {
    return inUsersLanguage(level.description, level.isBuiltIn);
}

QString descriptionOf(const PackEntry& pack) {
    return inUsersLanguage(QString::fromStdString(pack.info.description), pack.isBuiltIn);
}

} // namespace gridfire
