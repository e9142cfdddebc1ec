#pragma once

#include <QLineEdit>

/// The fields that hosting and joining share.
namespace gridfire {

/// A field that begins with what it held last time, or else with `usual`.
QLineEdit* makeRememberedField(const QString& name, const QString& usual, int mostLength);

QLineEdit* makeNameField();
QLineEdit* makePasswordField(const QString& placeholder);

} // namespace gridfire
