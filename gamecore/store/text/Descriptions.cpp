#include "gamecore/store/text/Descriptions.h"

#include "gamecore/present/LevelTexts.h"

#include <QCoreApplication>

namespace gridfire {
namespace {

QString inUsersLanguage(const QString& description, bool isBuiltIn) {
    return isBuiltIn ? QCoreApplication::translate(levelsContext, qUtf8Printable(description)) : description;
}

} // namespace

QString shownNameOf(const LibraryEntry& level) {
    return inUsersLanguage(level.name, level.isBuiltIn && level.isMission);
}

QString descriptionOf(const LibraryEntry& level) {
    return inUsersLanguage(level.description, level.isBuiltIn);
}

QString descriptionOf(const PackEntry& pack) {
    return inUsersLanguage(pack.info.description, pack);
}

QString inUsersLanguage(const std::string& text, const PackEntry& pack) {
    return inUsersLanguage(QString::fromStdString(text), pack.isBuiltIn);
}

QString titleOf(const PackEntry& pack) {
    return inUsersLanguage(pack.info.name, pack);
}

} // namespace gridfire
