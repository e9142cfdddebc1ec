#pragma once

#include "gamecore/base/Phrase.h"

#include <QStringList>

/// Which language a program speaks. A language is named by its code, such as "de"; an empty one stands for the
/// system's.
namespace gridfire {

/// Those that the program has a catalog for, English first.
QStringList languages();

/// What a language calls itself.
QString nameOfLanguage(const QString& language);

/// The first of the user's languages that the program has, or else English.
QString systemLanguage();

/// From now on our texts, Qt's, dates and numbers are in this language, and widgets get a QEvent::LanguageChange. One
/// that the program does not have counts as empty.
void useLanguage(const QString& language);

/// What `useLanguage` was last given.
QString chosenLanguage();

/// The setting, which is for the desktop program: those in a terminal follow its locale, as others there do.
QString storedLanguage();
Result<> storeLanguage(const QString& language);

} // namespace gridfire
