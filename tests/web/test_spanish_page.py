"""The page gives names their articles, and chooses between "y" and "e", as Python does."""

from core.deck import Deck
from core.ferry.card import FerryCard, classic_card
from core.ferry.traveller import Traveller


def test_a_deck_names_its_language_and_the_cast_has_articles(visit):
    player = visit(Deck((classic_card(),), language="es"))
    player.press("Jugar", "¡Vamos!", "Llevar la col")
    player.hears("El lobo no puede estar con la cabra, salvo que esté el granjero.")
    player.keys("h")
    player.hears("La cabra tendrá que volver una vez más.")
    player.keys("h", "h")
    player.hears("Envía al granjero y a la cabra a la orilla lejana.")


def test_and_changes_before_an_i(visit):
    times = {"Girl": 1, "Boy": 2, "Granny": 10, "Inés": 5}
    card = FerryCard(travellers=tuple(Traveller(name, True, time=time) for name, time in times.items()))
    player = visit(Deck((card,)), language="es")
    player.press("Jugar", "¡Vamos!")
    player.keys("h")
    player.hears("Para ahorrar tiempo, haz que la abuela e Inés crucen a la vez.")
