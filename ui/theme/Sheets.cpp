#include "ui/theme/Sheets.h"

#include "gamecore/store/io/Files.h"

#include <QCoreApplication>
#include <QFuture>
#include <QHash>
#include <QSvgRenderer>
#include <QThreadPool>
#include <QtConcurrentRun>

namespace gridfire::sheets {
namespace {

using Sheet = std::shared_ptr<QSvgRenderer>;

struct Shelf {
    Shelf() { reader.setMaxThreadCount(1); }
    Q_DISABLE_COPY_MOVE(Shelf)
    ~Shelf() { reader.clear(); }

    QHash<QString, std::weak_ptr<QSvgRenderer>> parsed;
    QHash<QString, QFuture<Sheet>> ahead;
    QThreadPool reader;
};

Shelf& shelf() {
    static std::unique_ptr<Shelf> only;
    if (!only) {
        only = std::make_unique<Shelf>();
        // The reader must stop before the application goes.
        qAddPostRoutine([] { only.reset(); });
    }
    return *only;
}

Sheet parse(const QByteArray& svg) {
    return svg.isEmpty() ? nullptr : std::make_shared<QSvgRenderer>(svg);
}

} // namespace

Sheet get(const QString& key, const std::function<QByteArray()>& read) {
    Sheet sheet = shelf().parsed.value(key).lock();
    if (!sheet) {
        // If the reader has not come to it yet, asking for the result parses it here and now.
        sheet = shelf().ahead.contains(key) ? shelf().ahead.take(key).result() : parse(read());
        shelf().parsed.insert(key, sheet);
    }
    return sheet;
}

void readAhead(const QString& key, const QString& path) {
    if (shelf().ahead.contains(key) || !shelf().parsed.value(key).expired()) {
        return;
    }
    shelf().ahead.insert(key, QtConcurrent::run(&shelf().reader, [path, home = QThread::currentThread()] {
                             Sheet sheet = parse(readFile(path, 1).value_or(QByteArray()));
                             if (sheet) {
                                 sheet->moveToThread(home);
                             }
                             return sheet;
                         }));
}

} // namespace gridfire::sheets
