#include "gamecore/store/history/ObjectStore.h"

#include "gamecore/store/json/JsonText.h"
#include "gamecore/store/json/JsonValue.h"
#include "gamecore/store/packs/Manifest.h"

#include <QCryptographicHash>
#include <QFileInfo>

namespace gridfire {
namespace {

constexpr int objectNameDigits = 32;

QByteArray objectNameOf(const QByteArray& bytes) {
    return QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).toHex().left(objectNameDigits);
}

} // namespace

bool ObjectStore::isName(const QByteArray& name) {
    return name.size() == objectNameDigits && QByteArray::fromHex(name).toHex() == name;
}

Result<QByteArray> ObjectStore::read(const QByteArray& name) const {
    Result<QByteArray> bytes = readFile(pathOf(name), maxPackMiB);
    if (bytes && objectNameOf(*bytes) != name) {
        return failure(inFile(pathOf(name), phrase("Store", "this part of the history is damaged")));
    }
    return bytes;
}

Result<ObjectList> ObjectStore::readList(const QByteArray& name) const {
    const Result<QByteArray> bytes = read(name);
    const auto parse = [](const JsonValue& root) {
        ObjectList list;
        const JsonObject files = root.object();
        for (const auto& [key, value] : files.leftOver()) {
            const QString path = toQString(key);
            const QByteArray object = QByteArray::fromStdString(value.text());
            const QStringList parts = path.split('/');
            if (!isName(object) || parts.contains("..") || parts.contains("")) {
                value.fail(phrase("Store", "this part of the history is damaged"));
            }
            list[path] = object;
        }
        return list;
    };
    return bytes ? naming(pathOf(name), readJson(*bytes, parse)) : failure(bytes.error());
}

qint64 ObjectStore::sizeOf(const QByteArray& name) const {
    return QFileInfo(pathOf(name)).size();
}

QByteArray ObjectStore::add(const QByteArray& bytes) {
    QByteArray name = objectNameOf(bytes);
    // An object that a killed program has left may be cut short.
    if (const QFileInfo file(pathOf(name)); !file.exists() || file.size() != bytes.size()) {
        m_writer.write(pathOf(name), bytes, pathOf(name));
        m_addedBytes += bytes.size();
    }
    return name;
}

QByteArray ObjectStore::addList(const ObjectList& list) {
    json::Parts members;
    for (const auto& [path, object] : list) {
        members.push_back(json::member(path.toStdString(), json::quoted(object.toStdString())));
    }
    return add(QByteArray::fromStdString(json::tallObject(members, 0) + '\n'));
}

qint64 ObjectStore::finish() {
    m_writer.finish();
    return std::exchange(m_addedBytes, 0);
}

void ObjectStore::remove(const QByteArray& name) {
    QFile::remove(pathOf(name));
}

} // namespace gridfire
