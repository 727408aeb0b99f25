"""The editor's language: the designer's choice or else the system's, for our words and for Qt's own."""

from contextlib import suppress

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator

from core.errors import BadInput
from core.language import ENGLISH, language_named, set_language


def own_name(code: str) -> str:
    """A language's name in that language."""
    locale = QLocale(code)
    # Qt names the language of one country: "American English", "español de España".
    names = {ENGLISH: "English", "es": "Español"}
    return names.get(code) or locale.nativeLanguageName().capitalize() or code


def language_for(setting: str) -> str:
    """The language that is set, or the first of the system's that we have."""
    for name in (setting, *QLocale.system().uiLanguages()):
        with suppress(BadInput):
            return language_named(name)
    return ENGLISH


def qt_translator(app: QCoreApplication, code: str) -> QTranslator:
    """For Qt's own dialogs and menus. It is empty if Qt lacks the language."""
    translator = QTranslator(app)
    translator.load(f"qtbase_{code}", QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath))
    return translator


def apply_language(app: QCoreApplication, code: str) -> None:
    """Widgets that exist already keep their words."""
    set_language(code)
    for old in app.findChildren(QTranslator):
        app.removeTranslator(old)
        old.setParent(None)
    app.installTranslator(qt_translator(app, code))
