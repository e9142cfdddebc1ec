#include "ui/clears/StoppableWork.h"

#include <QPointer>
#include <QThreadPool>

namespace gridfire {

QThreadPool& poolForLongWork() {
    // Work that has been dropped takes a moment to stop, and must not keep its successor waiting.
    constexpr int maxThreads = 8;
    static QPointer<QThreadPool> pool;
    if (pool.isNull()) {
        pool = new QThreadPool(QCoreApplication::instance());
        pool->setMaxThreadCount(maxThreads);
    }
    return *pool;
}

} // namespace gridfire
