#pragma once

#include <QByteArray>
#include <QString>

#include <functional>
#include <memory>

class QSvgRenderer;

/// The parsed sheets of the built-in themes, which share most of them. All of this is for the GUI thread.
namespace gridfire::sheets {

/// Returns the sheet with this key. Unless somebody holds it or it has been read ahead, it is parsed from what `read`
/// returns. It is null if that is empty.
std::shared_ptr<QSvgRenderer> get(const QString& key, const std::function<QByteArray()>& read);

/// Begins to parse a file on another thread, and keeps the result under this key.
void readAhead(const QString& key, const QString& path);

} // namespace gridfire::sheets
