#include "app/desktop/network/Identity.h"

#include "gamecore/net/Limits.h"
#include "gamecore/store/io/Settings.h"
#include "gamecore/store/text/Translate.h"

namespace gridfire {

QLineEdit* makeRememberedField(const QString& name, int maxLength) {
    const QString key = "network/" + name;
    auto* field = new QLineEdit;
    field->setObjectName(name);
    field->setMaxLength(maxLength);
    field->setText(UserSettings().value(key).toString());
    QObject::connect(field, &QLineEdit::textEdited, field,
                     [key](const QString& text) { UserSettings().setValue(key, text); });
    return field;
}

QLineEdit* makeNameField() {
    QLineEdit* field = makeRememberedField("name", net::maxNameLength);
    field->setPlaceholderText(translate(phrase("Network", "What the others will call you")));
    return field;
}

QLineEdit* makePasswordField(const QString& placeholder) {
    auto* field = new QLineEdit;
    field->setObjectName("password");
    field->setEchoMode(QLineEdit::Password);
    field->setPlaceholderText(placeholder);
    return field;
}

} // namespace gridfire
