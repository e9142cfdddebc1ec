#include "app/desktop/network/Identity.h"

#include "gamecore/net/Limits.h"
#include "gamecore/store/Settings.h"
#include "gamecore/store/Translate.h"

namespace gridfire {

QLineEdit* makeRememberedField(const QString& name, int mostLength) {
    const QString key = "network/" + name;
    auto* field = new QLineEdit;
    field->setObjectName(name);
    field->setMaxLength(mostLength);
    field->setText(UserSettings().value(key).toString());
    QObject::connect(field, &QLineEdit::textEdited, field,
                     [key](const QString& text) { UserSettings().setValue(key, text); });
    return field;
}

QLineEdit* makeNameField() {
    QLineEdit* field = makeRememberedField("name", net::mostNameLength);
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
