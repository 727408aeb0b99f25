"""Each family's part of the editor's window."""

from editor.ferry.family import FERRY
from editor.planks.family import PLANKS

FAMILIES = (PLANKS, FERRY)
