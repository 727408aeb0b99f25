"""The manual: the pages of `docs`, in a window. They are in English only."""

import re
from pathlib import Path
from typing import Any

from PySide6.QtCore import Qt, QUrl
from PySide6.QtGui import QDesktopServices, QImage, QTextBlock, QTextCursor, QTextDocument, QTextTable
from PySide6.QtWidgets import QDialog, QLineEdit, QListWidget, QTextBrowser, QWidget

from core.language import tr
from core.search.cache import SOURCE_ROOT
from editor.widgets import STRETCH, button, column, fit_to_screen, row

_IN_A_WHEEL = SOURCE_ROOT / "rivercross_manual"
FOLDER = _IN_A_WHEEL if _IN_A_WHEEL.is_dir() else SOURCE_ROOT / "docs"
PAGES = (
    "first-card rules other-boards editor ferry-cards assistant generating curating playtesting printing publishing "
    "your-look languages command-line formats python-api installing"
).split()
_WIDEST_PICTURE = 680


def _title_of(page: Path) -> str:
    return page.read_text("utf-8").partition("\n")[0].removeprefix("# ")


def _anchor_of(heading: str) -> str:
    return re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-")


class _Reader(QTextBrowser):
    """Qt reads Markdown, but leaves pictures at their full size, and gives headings no anchors."""

    def loadResource(self, kind: int, name: QUrl | str) -> Any:
        if kind != QTextDocument.ResourceType.ImageResource.value:
            return super().loadResource(kind, name)
        picture, density = QImage(str(FOLDER / QUrl(name).path())), self.devicePixelRatioF()
        width = round(min(picture.width(), _WIDEST_PICTURE) * density)
        picture = picture.scaledToWidth(width, Qt.TransformationMode.SmoothTransformation)
        picture.setDevicePixelRatio(density)
        return picture

    def show_page(self, page: Path, anchor: str = "") -> None:
        self.setMarkdown(page.read_text("utf-8"))
        self.document().setDocumentMargin(16)
        for frame in self.document().rootFrame().childFrames():
            if isinstance(frame, QTextTable):
                roomy = frame.format()
                roomy.setCellPadding(5)
                roomy.setBottomMargin(10)
                frame.setFormat(roomy)
        block = self.document().begin()
        while block.isValid():
            if block.blockFormat().headingLevel():
                self._style_heading(block, is_wanted=_anchor_of(block.text()) == anchor)
            block = block.next()
        if anchor:
            self.scrollToAnchor("wanted")

    def _style_heading(self, block: QTextBlock, is_wanted: bool) -> None:
        cursor, spaced = QTextCursor(block), block.blockFormat()
        spaced.setTopMargin(16)
        spaced.setBottomMargin(6)
        cursor.setBlockFormat(spaced)
        if is_wanted:
            cursor.movePosition(QTextCursor.MoveOperation.NextCharacter, QTextCursor.MoveMode.KeepAnchor)
            marked = cursor.charFormat()
            marked.setAnchor(True)
            marked.setAnchorNames(["wanted"])
            cursor.setCharFormat(marked)


class Manual(QDialog):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Manual"))
        self._pages = [page for name in PAGES if (page := FOLDER / f"{name}.md").exists()]
        self.contents, self.reader, self.search = QListWidget(), _Reader(), QLineEdit()
        self.contents.setAccessibleName(tr("Contents"))
        self.contents.addItems([_title_of(page) for page in self._pages])
        self.contents.setWordWrap(True)
        self.contents.setFixedWidth(220)
        self.search.setPlaceholderText(tr("Find a word"))
        self.search.setFixedWidth(220)
        self.reader.setOpenLinks(False)
        self.reader.anchorClicked.connect(self._follow)
        self.contents.currentRowChanged.connect(self._turn_to)
        self.search.textChanged.connect(self._narrow)
        self.search.returnPressed.connect(self._find_next)
        pages = row(column(self.search, self.contents), self.reader)
        self.setLayout(column(pages, row(STRETCH, button(tr("Close"), self.accept)), margin=10))
        fit_to_screen(self, 1000, 760)
        self.contents.setCurrentRow(0)

    def _turn_to(self, at: int) -> None:
        self._shown = self._pages[at]
        self.reader.show_page(self._shown)
        self.reader.find(self.search.text())

    def _follow(self, link: QUrl) -> None:
        page = FOLDER / link.path() if link.path() else self._shown
        if not link.isRelative():
            QDesktopServices.openUrl(link)
        elif page.suffix == ".md" and page.exists():
            if page in self._pages:
                self.contents.setCurrentRow(self._pages.index(page))
            self._shown = page
            self.reader.show_page(page, link.fragment())

    def _narrow(self, word: str) -> None:
        """List only the pages that have the word, and show the first."""
        having = [at for at, page in enumerate(self._pages) if word.casefold() in page.read_text("utf-8").casefold()]
        for at in range(len(self._pages)):
            self.contents.setRowHidden(at, at not in having)
        if having and self.contents.currentRow() not in having:
            self.contents.setCurrentRow(having[0])
        self.reader.moveCursor(QTextCursor.MoveOperation.Start)
        self._find_next()

    def _find_next(self) -> None:
        if not self.reader.find(self.search.text()):
            self.reader.moveCursor(QTextCursor.MoveOperation.Start)
            self.reader.find(self.search.text())
