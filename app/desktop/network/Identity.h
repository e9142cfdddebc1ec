#pragma once

#include <QLineEdit>

/// The fields that hosting and joining share.
namespace gridfire {

/// Makes a field that begins with what was typed into it last time.
QLineEdit* makeRememberedField(const QString& name, int maxLength);

/// It is empty until the user has typed a name, since strangers get to see it.
QLineEdit* makeNameField();
QLineEdit* makePasswordField(const QString& placeholder);

} // namespace gridfire
