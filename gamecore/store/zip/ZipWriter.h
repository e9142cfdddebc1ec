#pragma once

#include <QByteArray>
#include <QString>

#include <memory>

class QIODevice;
class QuaZip;

namespace gridfire {

/// Writes a zip file by file. The same files give the same bytes. A failure throws a FormatError.
class ZipWriter {
public:
    /// `device` is open, and stays so. QuaZip does not report every failed write, so its owner must check it.
    explicit ZipWriter(QIODevice& device);
    ~ZipWriter();
    Q_DISABLE_COPY_MOVE(ZipWriter)

    void add(const QString& name, const QByteArray& bytes);
    void finish();

private:
    std::unique_ptr<QuaZip> m_zip;
};

} // namespace gridfire
