#include "editor/look/LookPanel.h"

#include "editor/look/ColourField.h"
#include "editor/look/PictureList.h"
#include "editor/look/PictureTargets.h"
#include "editor/look/ThemeBox.h"
#include "editor/panels/PalettePanel.h"
#include "editor/panels/fields/PanelWidgets.h"
#include "ui/sound/Speaker.h"
#include "ui/style/Boxes.h"
#include "ui/style/Dialogs.h"
#include "ui/style/Style.h"
#include "ui/style/Widgets.h"
#include "ui/theme/Theme.h"

#include <QFormLayout>

namespace gridfire {
namespace {

std::optional<std::string> pictureKeyOfPaint(const std::optional<Paint>& paint, const Game& game) {
    if (const auto* object = paint ? std::get_if<LevelObject>(&*paint) : nullptr) {
        return pictureKeyOf(*object, game);
    }
    const char* symbol = paint ? std::get_if<char>(&*paint) : nullptr;
    return symbol != nullptr ? std::optional(foldKeyword(game.info().schema.findTerrain(*symbol)->id)) : std::nullopt;
}

std::string writtenColour(const QColor& colour) {
    return colour.isValid() ? colour.name().toStdString() : std::string();
}

QPushButton* makeIconButton(const QString& name, const QString& iconName, const QString& label,
                            const std::function<void()>& onClick) {
    QPushButton* button = makeButton(name, {}, onClick, "small");
    button->setIcon(icon(iconName));
    button->setToolTip(plainToolTip(label));
    button->setAccessibleName(label);
    return button;
}

} // namespace

LookPanel::LookPanel(QWidget& editor, LevelDocument& document, DocumentFile& file, Speaker& speaker)
    : m_editor(editor, document, file), m_speaker(speaker), m_unavailable(makeWrappedLabel()), m_controls(new QWidget),
      m_note(makeWrappedLabel({}, "dim")), m_pictures(new PictureList(m_editor)) {
    m_unavailable->setObjectName("look.unavailable");
    m_unavailable->setAlignment(Qt::AlignTop);
    m_note->setObjectName("look.note");
    m_note->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    QLayout* themeRows = makeThemeRows();
    QLayout* settings = makeSettings();
    makeColumn({themeRows, settings, m_note, {m_pictures, 1}, makePictureButtons()},
               {.owner = m_controls, .margins = QMargins(), .spacing = 5});
    auto* content = new QWidget;
    makeColumn({m_unavailable, m_controls}, {.owner = content});
    setWidget(content);
    setWidgetResizable(true);
    setFrameShape(NoFrame);
    setFocusPolicy(Qt::NoFocus);
    setFocusProxy(m_pictures);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);

    takePictures(
        *m_pictures->viewport(), m_editor, [this](QPoint point) { return m_pictures->keyAt(point); },
        [this] { return m_pictures->currentKey(); });
    connect(&document, &LevelDocument::detailsChanged, this, &LookPanel::showTheme);
    connect(&m_editor, &LookEditor::refreshed, this, &LookPanel::showTheme);
    connect(m_pictures, &QListWidget::currentRowChanged, this, &LookPanel::showTheme);
    setMinimumWidth(content->minimumSizeHint().width() + style()->pixelMetric(QStyle::PM_ScrollBarExtent));
    showTheme();
}

void LookPanel::connectPalette(PalettePanel& entries, const Toolbox& toolbox) {
    const Game& game = m_editor.document().game();
    const auto currentKey = [&toolbox, &game] { return pictureKeyOfPaint(toolbox.paint(), game); };
    takePictures(
        entries, m_editor, [&entries, &game](QPoint point) { return pictureKeyOfPaint(entries.paintAt(point), game); },
        currentKey);
    const auto follow = [this, currentKey, last = std::optional<std::string>()]() mutable {
        if (const auto key = currentKey(); key && std::exchange(last, key) != key) {
            m_pictures->setCurrentKey(*key);
        }
    };
    connect(&toolbox, &Toolbox::changed, this, follow);
    m_pictures->setCurrentKey(currentKey().value_or(""));
}

QLayout* LookPanel::makeThemeRows() {
    auto* box = new ThemeBox(m_editor.document(), "look.theme");
    box->setAccessibleName(tr("Theme"));
    QPushButton* add = makeIconButton("look.new", "plus", tr("New theme…"), [this] {
        askName(this, tr("New theme"), tr("The new theme begins as a copy of this level's look. Its name:"),
                m_editor.freeThemeName(), [this](const QString& name) { return m_editor.addTheme(name); });
    });
    m_delete = makeIconButton("look.delete", "delete", tr("Delete the theme…"), [this] { askToDelete(); });
    const auto giveToAll = [this] {
        if (m_editor.giveThemeToAllLevels()) {
            // The usual note comes back with the next change.
            m_checked.reset();
            m_note->setText(m_editor.document().level().packTheme
                                ? tr("All levels of the pack have this theme now.")
                                : tr("All of this game's levels in the pack have this theme now."));
        }
    };
    return makeColumn({makeRow({{box, 1}, add, m_delete}, {.spacing = 4}),
                       makeButton("look.giveToAll", tr("Use for all levels"), giveToAll, "small")},
                      {.spacing = 4});
}

void LookPanel::askToDelete() {
    ask(this, tr("Delete the theme"),
        tr("Delete \"%1\"? The levels that use it get its base instead.").arg(toQString(m_editor.theme().name)),
        {{"delete", tr("Delete"), [this] { m_editor.deleteTheme(); }}});
}

QLayout* LookPanel::makeSettings() {
    std::vector<Keyword> tunes = tunesOf(m_editor.catalog());
    tunes.insert(tunes.begin(), Keyword{{}, phrase("Look", "As the base")});
    m_base = makeChoice("look.base", tr("Base"), m_editor.document().schema().themes, &PackTheme::base);
    m_tint = makeColourField("look.tint", tr("Tint"), tr("None"), &PackTheme::tint);
    m_backdrop = makeColourField("look.backdrop", tr("Backdrop"), tr("As the base"), &PackTheme::backdrop);
    m_tune = makeChoice("look.tune", tr("Tune"), tunes, &PackTheme::tune);
    m_listen = makeIconButton("look.listen", "music", tr("Listen"), [this] { showTheme(); });
    m_listen->setCheckable(true);

    auto* form = new QFormLayout;
    form->setVerticalSpacing(4);
    form->addRow(tr("Base"), m_base);
    form->addRow(tr("Tint"), m_tint);
    form->addRow(tr("Backdrop"), m_backdrop);
    form->addRow(tr("Tune"), makeRow({{m_tune, 1}, m_listen}, {.spacing = 4}));
    return form;
}

QComboBox* LookPanel::makeChoice(const QString& name, const QString& label, const std::vector<Keyword>& choices,
                                 std::string PackTheme::* field) {
    auto* box = new QComboBox;
    box->setObjectName(name);
    box->setAccessibleName(label);
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->setMinimumContentsLength(6);
    behaveInPanel(box);
    for (const Keyword& choice : choices) {
        box->addItem(translate(choice.label), toQString(choice.id));
    }
    connect(box, &QComboBox::activated, this, [this, box, label, field] {
        const std::string chosen = box->currentData().toString().toStdString();
        m_editor.change(label, [&](PackTheme& theme) { theme.*field = chosen; });
    });
    return box;
}

ColourField* LookPanel::makeColourField(const QString& name, const QString& label, const QString& unsetLabel,
                                        std::string PackTheme::* field) {
    auto* picker = new ColourField(name, label, unsetLabel);
    const auto setting = [field](const QColor& colour) {
        return [field, written = writtenColour(colour)](PackTheme& theme) { theme.*field = written; };
    };
    connect(picker, &ColourField::tried, this,
            [this, setting](const QColor& colour) { m_editor.tryOut(setting(colour)); });
    connect(picker, &ColourField::trialEnded, &m_editor, &LookEditor::endTrial);
    connect(picker, &ColourField::chosen, this,
            [this, label, setting](const QColor& colour) { m_editor.change(label, setting(colour)); });
    return picker;
}

QLayout* LookPanel::makePictureButtons() {
    QPushButton* choose = makeButton(
        "look.choosePicture", tr("Choose a picture…"), [this] { m_editor.askForPicture(m_pictures->currentKey()); },
        "small");
    m_removePicture = makeIconButton("look.removePicture", "close", tr("Take the picture away"), [this] {
        m_pictures->setFocus();
        m_editor.removePicture(m_pictures->currentKey());
    });
    return makeRow({{choose, 1}, m_removePicture}, {.spacing = 4});
}

void LookPanel::showTheme() {
    const Result<> available = m_editor.availability();
    m_unavailable->setText(available ? QString() : translateSentence(available.error()));
    m_unavailable->setVisible(!available);
    m_controls->setVisible(available.has_value());

    const LevelDocument& document = m_editor.document();
    const Level& level = document.level();
    const PackTheme theme = m_editor.theme();
    const std::shared_ptr<const Theme> drawn = Theme::ofLevel(document.game(), level);
    const auto colourOf = [](const std::string& written) {
        return QColor(toQString(readColour(written).value_or("")));
    };
    m_base->setCurrentIndex(m_base->findData(toQString(baseIn(theme, document.game()))));
    m_tune->setCurrentIndex(std::max(m_tune->findData(toQString(theme.tune)), 0));
    // The dialog's chart keeps the brightness that it begins with, so it must not begin with black.
    m_tint->showColour(colourOf(theme.tint), Qt::white);
    m_backdrop->showColour(colourOf(theme.backdrop), drawn->backdrop());
    m_delete->setVisible(static_cast<bool>(level.packTheme));
    m_removePicture->setVisible(theme.pictures.contains(m_pictures->currentKey()));
    m_speaker.accompany(*m_controls, m_listen->isChecked() ? drawn->tune() : QString());

    if (std::exchange(m_checked, level.packTheme) != level.packTheme) {
        const std::vector<Phrase> warnings = checkPackTheme(theme, m_editor.catalog());
        m_note->setText(warnings.empty() ? tr("Drop a picture onto the palette, or onto this list.")
                                         : translateSentence(warnings.front()));
    }
}

} // namespace gridfire
