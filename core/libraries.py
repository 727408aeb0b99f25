"""Plain words for a compiled library that will not load."""

import sys

from core.language import tr

_WINDOWS_SYMPTOMS = ("DLL load failed", "Could not find module", "load shared object file")


def load_failure(error: BaseException) -> str:
    """What to install, if this error is a library's failure to load; otherwise nothing."""
    if not isinstance(error, ImportError | OSError):
        return ""
    if sys.platform == "win32" and any(symptom in str(error) for symptom in _WINDOWS_SYMPTOMS):
        return tr(
            "A library that rivercross needs could not be loaded. Install the Microsoft Visual C++ 2015-2022 "
            "Redistributable (x64) from https://aka.ms/vs/17/release/vc_redist.x64.exe and try again."
        )
    if isinstance(error, ImportError):
        return tr("A library could not be loaded ({cause}). Installing rivercross again may mend it.", cause=error)
    return ""
