#include "gamecore/store/text/Language.h"

#include "gamecore/store/io/Settings.h"

#include <QCoreApplication>
#include <QDir>
#include <QLibraryInfo>
#include <QLocale>
#include <QTranslator>

namespace gridfire {
namespace {

constexpr const char* english = "en";
constexpr const char* settingKey = "look/language";
/// Of the application's child that owns the translators, and of its property with the choice.
constexpr const char* holderName = "language";

QString catalogOf(const QString& language) {
    return ":/translations/gridfire_" + language + ".qm";
}

/// "de" of "de-AT" or "de_AT".
QString withoutRegion(QString name) {
    return name.replace('_', '-').section('-', 0, 0).trimmed().toLower();
}

QObject* holder() {
    return QCoreApplication::instance()->findChild<QObject*>(holderName, Qt::FindDirectChildrenOnly);
}

bool install(const QString& catalog) {
    auto* translator = new QTranslator(holder());
    return translator->load(catalog) && QCoreApplication::installTranslator(translator);
}

} // namespace

QStringList languages() {
    QStringList found{english};
    for (const QFileInfo& file : QDir(":/translations").entryInfoList(QDir::Files, QDir::Name)) {
        found.push_back(file.baseName().section('_', 1));
    }
    found.removeDuplicates();
    return found;
}

QString nameOfLanguage(const QString& language) {
    //: The name of the language of this catalog, in that language.
    const Phrase name = phrase("Language", "English");
    QTranslator translator;
    const QString own =
        translator.load(catalogOf(language)) ? translator.translate(name.context(), name.source().c_str()) : QString();
    return own.isEmpty() ? toQString(name.source()) : own;
}

QString systemLanguage() {
    // Scripts say this to get untranslated messages, but Qt would still follow LANGUAGE.
    if (const QByteArray all = qgetenv("LC_ALL"); all == "C" || all == "POSIX") {
        return english;
    }
    const QStringList known = languages();
    for (const QString& wanted : QLocale::system().uiLanguages()) {
        if (known.contains(withoutRegion(wanted))) {
            return withoutRegion(wanted);
        }
    }
    return english;
}

void useLanguage(const QString& language) {
    const bool isKnown = languages().contains(language);
    const QString used = isKnown ? language : systemLanguage();
    // The system's locale knows the user's region, but names months and joins lists in its own language.
    const QLocale system = QLocale::system();
    const QString ofSystem = system.language() == QLocale::C ? english : withoutRegion(system.name());
    // LANGUAGE alone changes the system's name, and not its months.
    const bool fits = ofSystem == used && system.monthName(1) == QLocale(system.name()).monthName(1);
    QLocale::setDefault(fits ? system : QLocale(used));

    delete holder();
    (new QObject(QCoreApplication::instance()))->setObjectName(holderName);
    holder()->setProperty(holderName, isKnown ? language : QString());
    // The English catalog has the plurals, and is the fallback for every other.
    install(catalogOf(english));
    if (used != english) {
        // Qt's deployment tools merge its catalogs into one.
        const QDir ofQt(QLibraryInfo::path(QLibraryInfo::TranslationsPath));
        if (!install(ofQt.filePath("qtbase_" + used + ".qm"))) {
            install(ofQt.filePath("qt_" + used + ".qm"));
        }
        install(catalogOf(used));
    }
}

QString chosenLanguage() {
    return holder() != nullptr ? holder()->property(holderName).toString() : QString();
}

QString storedLanguage() {
    return withoutRegion(UserSettings().value(settingKey).toString());
}

Result<> storeLanguage(const QString& language) {
    UserSettings settings;
    settings.setValue(settingKey, language);
    return settings.store();
}

} // namespace gridfire
