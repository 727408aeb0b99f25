"""The widget on which any card is shown large, with zoom."""

from collections.abc import Callable, Hashable

from PySide6.QtCore import QEvent, QPoint, QPointF, QRectF, Qt
from PySide6.QtGui import QMouseEvent, QNativeGestureEvent, QPainter, QPaintEvent, QPixmap, QWheelEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from editor.art.pen import XY, Pen, fitted, inset
from editor.studio.characters import DeckCharacters
from editor.studio.preferences import Preferences


class SceneView(QWidget):
    """Fits a drawing to the widget. The wheel or a pinch zooms. Shift+drag, the middle button or two fingers pan."""

    def __init__(self, preferences: Preferences, characters: DeckCharacters) -> None:
        super().__init__()
        self.preferences, self._characters = preferences, characters
        self._zoom, self._pan = 1.0, QPointF()
        self._grabbed: QPointF | None = None
        self._layers: dict[str, tuple[object, QPixmap]] = {}
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setMinimumSize(220, 160)
        self.setMouseTracking(True)
        preferences.changed.connect(self.update)
        characters.changed.connect(self.update)

    def scene_rect(self) -> QRectF:
        raise NotImplementedError

    def draw(self, pen: Pen) -> None:
        raise NotImplementedError

    def to_scene(self, point: QPointF) -> XY:
        x, y, scale = self._placing()
        return (point.x() - x) / scale, (point.y() - y) / scale

    def to_widget(self, at: XY) -> QPoint:
        x, y, scale = self._placing()
        return QPoint(round(x + at[0] * scale), round(y + at[1] * scale))

    def zoom_by(self, factor: float, about: QPointF | None = None) -> None:
        """A factor of 0 fits the scene again."""
        zoom = min(8.0, max(1.0, self._zoom * factor))
        centre = QRectF(self.rect()).center()
        offset = (about or centre) - centre
        self._pan = QPointF() if zoom == 1 else offset - (offset - self._pan) * (zoom / self._zoom)
        self._zoom = zoom
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            pen = Pen(painter, theme=self._characters.theme)
            with pen.at(*self._placing()):
                self.draw(pen)

    def draw_layer(self, pen: Pen, name: str, subject: Hashable, draw: Callable[[Pen], None]) -> None:
        """Draw what seldom changes from a picture, which is kept as long as `subject` and the view stay the same."""
        density = self.devicePixelRatioF()
        key = (subject, self.size(), self._placing(), density, pen.theme)
        if name not in self._layers or self._layers[name][0] != key:
            picture = QPixmap(self.size() * density)
            picture.setDevicePixelRatio(density)
            picture.fill(Qt.GlobalColor.transparent)
            with QPainter(picture) as painter, (own := Pen(painter, theme=pen.theme)).at(*self._placing()):
                draw(own)
                own.trim(self.scene_rect(), 0.18)
            self._layers[name] = key, picture
        with pen.at(0, 0):
            pen.painter.resetTransform()
            pen.painter.drawPixmap(0, 0, self._layers[name][1])

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QNativeGestureEvent) and event.gestureType() == Qt.NativeGestureType.ZoomNativeGesture:
            self.zoom_by(1 + event.value(), event.position())
            return True
        if isinstance(event, QMouseEvent) and self._pans(event):
            return True
        return super().event(event)

    def wheelEvent(self, event: QWheelEvent) -> None:
        two_fingers = event.phase() != Qt.ScrollPhase.NoScrollPhase
        if two_fingers and not event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            self._pan_by(QPointF(event.pixelDelta()))
        else:
            self.zoom_by(1.0015 ** event.angleDelta().y(), event.position())

    def _pans(self, event: QMouseEvent) -> bool:
        """Whether the event is part of a drag of the view, which no tool may see."""
        if self._grabbed is not None:
            self._pan_by(event.position() - self._grabbed)
            self._grabbed = event.position() if event.buttons() else None
            return True
        shifted = event.buttons() == Qt.MouseButton.LeftButton and event.modifiers() & Qt.KeyboardModifier.ShiftModifier
        grabbing = shifted or event.buttons() == Qt.MouseButton.MiddleButton
        if grabbing and self._zoom > 1 and event.type() == QEvent.Type.MouseButtonPress:
            self._grabbed = event.position()
        return self._grabbed is not None

    def _pan_by(self, offset: QPointF) -> None:
        if self._zoom > 1:
            self._pan += offset
            self.update()

    def _placing(self) -> tuple[float, float, float]:
        outer = inset(QRectF(self.rect()), 8)
        size, centre = outer.size() * self._zoom, outer.center() + self._pan
        return fitted(self.scene_rect(), QRectF(centre - QPointF(size.width(), size.height()) / 2, size))
