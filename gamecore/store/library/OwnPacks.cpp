#include "gamecore/store/library/OwnPacks.h"

#include "gamecore/store/text/Translate.h"

#include <QUuid>

namespace gridfire {
namespace {

QString ownPacksFile(const QString& libraryRoot) {
    return libraryRoot + "/.own-packs";
}

} // namespace

QStringList ownPackIds(const QString& libraryRoot) {
    QStringList ids;
    for (const QByteArray& line : readFile(ownPacksFile(libraryRoot), 1).value_or(QByteArray()).split('\n')) {
        ids.push_back(QString::fromUtf8(QByteArray::fromPercentEncoding(line.trimmed())));
    }
    ids.removeAll(QString());
    return ids;
}

Result<> addOwnPackId(const QString& libraryRoot, const std::string& id) {
    QStringList ids = ownPackIds(libraryRoot) << toQString(id);
    ids.removeDuplicates();
    QByteArray lines;
    for (const QString& each : std::as_const(ids)) {
        lines += each.toUtf8().toPercentEncoding() + '\n';
    }
    return saveFile(ownPacksFile(libraryRoot), lines);
}

std::string newPackId() {
    return QUuid::createUuid().toString(QUuid::WithoutBraces).toStdString();
}

} // namespace gridfire
