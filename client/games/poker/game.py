"""What the client knows of poker, beyond its place on the menu."""

from tapete.client.games.poker.aids import PokerAids
from tapete.client.games.poker.hand_files import read_hand_file
from tapete.client.games.poker.narrator import PokerNarrator
from tapete.client.games.poker.review import DESCRIBER
from tapete.client.games.poker.scene import PokerScene
from tapete.client.games.poker.setup import PokerSetup
from tapete.client.games.poker.statistics import STATISTICS
from tapete.client.games.spec import GameClient

CLIENT = GameClient(
    scene=PokerScene,
    narrator=PokerNarrator,
    setup=PokerSetup,
    statistics=STATISTICS,
    aids=PokerAids,
    describer=DESCRIBER,
    read_file=read_hand_file,
)
