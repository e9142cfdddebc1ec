#pragma once

#include "gamecore/store/io/BulkWriter.h"

#include <map>

namespace gridfire {

/// Maps the paths of a pack's files to the objects that hold them.
using ObjectList = std::map<QString, QByteArray>;

/// A folder of files that are named by the digests of their contents, so that the same content is kept only once.
class ObjectStore {
public:
    explicit ObjectStore(QString folder) : m_folder(std::move(folder)) {}

    /// Whether this could be the name of an object.
    static bool isName(const QByteArray& name);

    /// Fails if the object is missing or damaged.
    Result<QByteArray> read(const QByteArray& name) const;
    Result<ObjectList> readList(const QByteArray& name) const;
    qint64 sizeOf(const QByteArray& name) const;

    /// These two return the object's name. It is safe on the disk only after finish(). A failure throws a FormatError.
    QByteArray add(const QByteArray& bytes);
    QByteArray addList(const ObjectList& list);
    /// Returns how many bytes have been added since the last time.
    qint64 finish();
    void remove(const QByteArray& name);

private:
    QString pathOf(const QByteArray& name) const { return m_folder + '/' + name; }

    QString m_folder;
    BulkWriter m_writer;
    qint64 m_addedBytes = 0;
};

} // namespace gridfire
