#include "editor/look/PictureTargets.h"

#include "ui/style/Widgets.h"

#include <QDropEvent>
#include <QMenu>
#include <QMimeData>

namespace gridfire {
namespace {

QString droppedFileOf(const QDropEvent& event) {
    const QList<QUrl> urls = event.mimeData()->urls();
    return urls.isEmpty() ? QString() : urls.front().toLocalFile();
}

bool takeDrag(QDropEvent& event, LookEditor& editor, const std::optional<std::string>& key) {
    const QString path = droppedFileOf(event);
    if (path.isEmpty()) {
        return false;
    }
    // A move would let the file manager delete the user's file.
    event.setDropAction(Qt::CopyAction);
    // A drag that is refused as it enters is never heard of again.
    event.setAccepted(key || event.type() == QEvent::DragEnter);
    if (key && event.type() == QEvent::Drop) {
        // The program that the file comes from waits until this event has returned.
        QMetaObject::invokeMethod(
            &editor, [&editor, key, path] { editor.setPicture(*key, path); }, Qt::QueuedConnection);
    }
    return true;
}

void showPictureMenu(QWidget& widget, QPoint place, LookEditor& editor, const std::string& key) {
    auto* menu = new QMenu(&widget);
    menu->setProperty("role", "commands");
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addAction(LookEditor::tr("&Choose a picture…"), &editor, [&editor, key] { editor.askForPicture(key); })
        ->setObjectName("choosePicture");
    QAction* remove = menu->addAction(LookEditor::tr("&Take the picture away"), &editor,
                                      [&editor, key] { editor.removePicture(key); });
    remove->setObjectName("removePicture");
    remove->setEnabled(editor.theme().pictures.contains(key));
    menu->popup(place);
}

} // namespace

void takePictures(QWidget& widget, LookEditor& editor, const PictureKeyAt& keyAt,
                  const std::function<std::optional<std::string>()>& currentKey) {
    widget.setAcceptDrops(true);
    filterEvents(widget, [&widget, &editor, keyAt, currentKey](QObject* /*receiver*/, QEvent* event) {
        if (event->type() == QEvent::DragEnter || event->type() == QEvent::DragMove || event->type() == QEvent::Drop) {
            auto& drag = static_cast<QDropEvent&>(*event);
            return takeDrag(drag, editor, keyAt(drag.position().toPoint()));
        }
        if (event->type() != QEvent::ContextMenu) {
            return false;
        }
        const auto& request = static_cast<QContextMenuEvent&>(*event);
        const auto key = request.reason() == QContextMenuEvent::Keyboard ? currentKey() : keyAt(request.pos());
        if (key) {
            showPictureMenu(widget, request.globalPos(), editor, *key);
            event->accept();
        }
        return key.has_value();
    });
}

} // namespace gridfire
