"""rivercross's other packages have everyday names, which a file beside a user's script can hide."""

import importlib.util
import os


def check_not_hidden(*packages: str) -> None:
    """Raises ImportError, naming the file that Python would import in place of one of ours."""
    root = os.path.dirname(os.path.dirname(os.path.realpath(__file__)))
    for package in packages:
        spec = importlib.util.find_spec(package)
        found = spec.origin if spec else None
        if found and os.path.dirname(os.path.realpath(found)) != os.path.realpath(os.path.join(root, package)):
            raise ImportError(
                f'{found} hides the "{package}" package that is part of rivercross. '
                "Rename it, or move it away from your script."
            )
