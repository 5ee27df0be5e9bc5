"""What the client knows of Truco, beyond its place on the menu."""

from tapete.client.games.spec import GameClient
from tapete.client.games.truco.aids import TrucoAids
from tapete.client.games.truco.narrator import TrucoNarrator
from tapete.client.games.truco.review import DESCRIBER
from tapete.client.games.truco.scene import TrucoScene
from tapete.client.games.truco.setup import TrucoSetup
from tapete.client.games.truco.statistics import STATISTICS

CLIENT = GameClient(
    scene=TrucoScene,
    narrator=TrucoNarrator,
    setup=TrucoSetup,
    statistics=STATISTICS,
    aids=TrucoAids,
    describer=DESCRIBER,
)
