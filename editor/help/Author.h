#pragma once

#include <QString>

#include <functional>

class QWidget;

/// The name that new levels and packs get as their author.
namespace gridfire {

/// It is empty if the designer has given none.
QString authorName();
/// An empty name counts as an answer too.
void setAuthorName(const QString& name);

/// Calls back with the name: at once if the designer has ever answered, and otherwise after asking.
void withAuthorName(QWidget* parent, const std::function<void(const QString& name)>& then);

/// Lets the designer change the name. Levels and packs that exist keep their authors.
void askToChangeAuthorName(QWidget* parent);

} // namespace gridfire
