"""Each family's drawing. This needs no widgets, so printing and sharing import it without the editor."""

from editor.art.family import Arts
from editor.ferry.art.family import FerryArt
from editor.planks.art import kit_boards
from editor.planks.art.family import PlankArt

ARTS = Arts((PlankArt(), FerryArt()), kit=kit_boards)
