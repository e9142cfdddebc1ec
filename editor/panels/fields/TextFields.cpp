// The fields for what files hold as text: words, seeds and colours.
#include "editor/look/ColourField.h"
#include "editor/panels/fields/PanelWidgets.h"
#include "editor/panels/fields/PropertyField.h"
#include "gamecore/store/formats/PropertyValues.h"
#include "gamecore/store/text/Translate.h"
#include "ui/style/Boxes.h"
#include "ui/style/Style.h"
#include "ui/style/Widgets.h"

#include <QCoreApplication>
#include <QFormLayout>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QRegularExpressionValidator>

namespace gridfire {
namespace {

/// It leaves alone a line that already says so, since the user may be typing in it.
void showInLine(QLineEdit& line, const QString& text) {
    if (line.text() != text) {
        line.setText(text);
    }
}

class TextField : public PropertyField {
protected:
    TextField(QFormLayout& form, const PropertySpec& spec, const TextType& type)
        : PropertyField(form, spec), m_maxLength(type.maxLength) {}

    QString textIn(const FieldState& state) const {
        return toQString(propertyOr<std::string>(state.properties, spec().key, {}));
    }
    void store(const QString& text) {
        const std::u32string letters = text.toStdU32String().substr(0, m_maxLength);
        Q_EMIT edited(QString::fromStdU32String(letters).toStdString(), letters.empty(), name());
    }

private:
    int m_maxLength;
};

class LineField final : public TextField {
public:
    LineField(QFormLayout& form, const PropertySpec& spec, const TextType& type)
        : TextField(form, spec, type), m_line(new QLineEdit) {
        m_line->setObjectName(name());
        behaveInPanel(m_line);
        form.addRow(label(), m_line);
        connect(m_line, &QLineEdit::textEdited, this, [this](const QString& text) { store(text); });
    }

    void show(const FieldState& state) override { showInLine(*m_line, textIn(state)); }

private:
    QLineEdit* m_line;
};

class PageField final : public TextField {
    Q_DECLARE_TR_FUNCTIONS(gridfire::PropertyForm)

public:
    PageField(QFormLayout& form, const PropertySpec& spec, const TextType& type)
        : TextField(form, spec, type), m_page(new QPlainTextEdit) {
        m_page->setObjectName(name());
        m_page->setAccessibleName(label());
        m_page->setPlaceholderText(tr("%1 (up to %2 characters)").arg(label()).arg(type.maxLength));
        m_page->setTabChangesFocus(true);
        m_page->setFixedHeight(84);
        behaveInPanel(m_page);
        form.addRow(m_page);
        connect(m_page, &QPlainTextEdit::textChanged, this, [this] { store(m_page->toPlainText()); });
    }

    void show(const FieldState& state) override {
        if (m_page->toPlainText() != textIn(state)) {
            const QSignalBlocker blocker(m_page);
            m_page->setPlainText(textIn(state));
            m_page->moveCursor(QTextCursor::End);
        }
    }

private:
    QPlainTextEdit* m_page;
};

class SeedField final : public PropertyField {
    Q_DECLARE_TR_FUNCTIONS(gridfire::PropertyForm)

public:
    SeedField(QFormLayout& form, const PropertySpec& spec) : PropertyField(form, spec), m_line(new QLineEdit) {
        m_line->setObjectName(name());
        m_line->setAccessibleName(label());
        m_line->setPlaceholderText(tr("None"));
        m_line->setValidator(new QRegularExpressionValidator(QRegularExpression("[0-9]{0,20}"), m_line));
        behaveInPanel(m_line);
        QPushButton* roll =
            makeButton(name() + ".new", tr("New"), [this] { Q_EMIT edited(freshSeed(), false); }, "small");
        auto* field = new QWidget;
        makeRow({makeLabel(label()), {m_line, 1}, roll}, {field, QMargins()});
        form.addRow(field);
        connect(m_line, &QLineEdit::textEdited, this, &SeedField::store);
    }

    void show(const FieldState& state) override {
        const std::optional<Seed> seed = seedProperty(state.properties, spec().key);
        m_shown = seed ? QString::number(*seed) : QString();
        showInLine(*m_line, m_shown);
    }

private:
    void store(const QString& text) {
        if (const Result<Value> seed = valueOfText(text, spec()); seed || text.isEmpty()) {
            Q_EMIT edited(seed.value_or(0), !seed, name());
        } else {
            // The number is too large, so the field goes back to the last one.
            showInLine(*m_line, m_shown);
        }
    }

    QLineEdit* m_line;
    QString m_shown;
};

class TintField final : public PropertyField {
    Q_DECLARE_TR_FUNCTIONS(gridfire::PropertyForm)

public:
    TintField(QFormLayout& form, const PropertySpec& spec)
        : PropertyField(form, spec), m_field(new ColourField(name(), label(), tr("None"))) {
        form.addRow(label(), m_field);
        connect(m_field, &ColourField::chosen, this,
                [this](const QColor& chosen) { Q_EMIT edited(chosen.name().toStdString(), !chosen.isValid()); });
    }

    void show(const FieldState& state) override {
        const std::optional<int> rgb = colourProperty(state.properties, spec().key);
        m_field->showColour(rgb ? QColor::fromRgb(*rgb) : QColor(), colour::accent);
    }

private:
    ColourField* m_field;
};

} // namespace

PropertyField* addField(QFormLayout& form, const PropertySpec& spec, const TextType& type) {
    constexpr int maxLineLength = 80;
    if (type.maxLength <= maxLineLength) {
        return new LineField(form, spec, type);
    }
    return new PageField(form, spec, type);
}

PropertyField* addField(QFormLayout& form, const PropertySpec& spec, const SeedType& /*type*/) {
    return new SeedField(form, spec);
}

PropertyField* addField(QFormLayout& form, const PropertySpec& spec, const ColourType& /*type*/) {
    return new TintField(form, spec);
}

} // namespace gridfire
