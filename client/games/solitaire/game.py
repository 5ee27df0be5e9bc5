"""What the client knows of solitaire, beyond its place on the menu."""

from tapete.client.games.solitaire.aids import SolitaireAids
from tapete.client.games.solitaire.narrator import SolitaireNarrator
from tapete.client.games.solitaire.review import DESCRIBER
from tapete.client.games.solitaire.scene import SolitaireScene
from tapete.client.games.solitaire.setup import SolitaireSetup, deal
from tapete.client.games.solitaire.statistics import STATISTICS
from tapete.client.games.spec import GameClient

CLIENT = GameClient(
    scene=SolitaireScene,
    narrator=SolitaireNarrator,
    setup=SolitaireSetup,
    statistics=STATISTICS,
    aids=SolitaireAids,
    describer=DESCRIBER,
    deal=deal,
)
