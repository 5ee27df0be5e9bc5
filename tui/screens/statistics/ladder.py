"""The ladder: a game's named rivals by strength, with the player's place among them."""

from collections.abc import Iterable

from textual import on, work
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal, Vertical
from textual.content import Content
from textual.widget import Widget
from textual.widgets import OptionList, Tabs
from textual.widgets.option_list import Option

from tapete.client.figures import part_of, percent
from tapete.client.games.registry import LISTINGS, game_client, game_title
from tapete.client.i18n import N_, _
from tapete.client.setup import NewGame
from tapete.client.statistics.improvement import rating_graph
from tapete.client.statistics.reader import HOLD_SECONDS, Reader
from tapete.core.bot import Character
from tapete.core.bots import bot_characters
from tapete.saves.history.rating import Rating
from tapete.tui.keymap import arrows
from tapete.tui.screens.page import Page
from tapete.tui.screens.statistics.boxes import box_of
from tapete.tui.widgets.dialog import Panel
from tapete.tui.widgets.lists import ChoiceList
from tapete.tui.widgets.sizes import SizeClass
from tapete.tui.widgets.tabs import PageTabs
from tapete.tui.widgets.text import Text, content, styled

NAME_WIDTH = 12
AROUND_RUNGS = 8  # the rows that bars, tabs and frames take in a large window


class Rungs(ChoiceList):
    """The strongest rival is at the top. Left and right are left to the screen."""

    def show(self, rivals: Iterable[Character], rating: Rating, height: int) -> None:
        """The cursor starts on the gentlest rival who is yet to be beaten."""
        ranked = sorted(rivals, key=lambda rival: -rival.rating)
        options = [Option(_spaced(_rung(r, rating, height), height), r.id) for r in ranked]
        if rating.games:
            words = f"→ {round(rating.now):>4}  {_('You')}"
            own = Option(_spaced(styled(words, "accent", bold=True), height), disabled=True)
            options.insert(sum(rival.rating > rating.now for rival in ranked), own)
        self.set_options(options)
        unbeaten = [rival for rival in ranked if not rating.won[rival.id]]
        self.highlighted = self.get_option_index((unbeaten[-1] if unbeaten else ranked[0]).id)


def _rung(rival: Character, rating: Rating, height: int) -> Content:
    won, played = rating.won[rival.id], rating.played[rival.id]
    record = _("won {count}").format(count=part_of(won, played)) if played else ""
    line = f"{'✓' if won else ' '} {rival.rating:>4}  {rival.name:<{NAME_WIDTH}} {record}"
    return content(line if height < 3 else f"{line}\n{'':8}{_(rival.style)}")


def _spaced(words: Content, height: int) -> Content:
    spare = height - len(words.plain.splitlines())
    return Content.assemble("\n" * (spare // 2), words, "\n " * (spare - spare // 2))


class RivalNotes(Panel):
    def compose(self) -> ComposeResult:
        yield Text()

    def show(self, rival: Character) -> None:
        self.border_title = content(rival.name)
        tip = styled(_(rival.tip), "accent")
        self.query_one(Text).text = Content("\n").join([content(_(rival.style)), tip])


class LadderScreen(Page):
    AUTO_FOCUS = "Rungs"
    DEFAULT_CSS = """
    LadderScreen {
        #rungs { width: 42; height: 100%; }
        Rungs { height: 100%; max-height: 100%; text-wrap: nowrap; text-overflow: ellipsis; }
        RivalNotes { height: 7; }
        #rating { height: 1fr; }

        &.-narrow > Horizontal { layout: vertical; }
        &.-narrow #rungs { width: 1fr; height: 11; }
        &.-narrow RivalNotes { height: 1fr; }
        &.-narrow #rating { display: none; }

        &.-large > Horizontal { padding: 0 2 1 2; }
        &.-large #rungs { width: 1fr; min-width: 72; }
        &.-large RivalNotes { height: 9; padding: 1 2; }
    }
    """
    BINDINGS = [
        Binding("enter", "challenge", N_("Play"), priority=True),
        *arrows("turn", N_("Game"), down=False),
        Binding("tab", "turn(1, 0)", show=False),
        Binding("shift+tab", "turn(-1, 0)", show=False),
        Binding("question_mark", "help", N_("Help")),
    ]

    def __init__(self) -> None:
        super().__init__(_("Rivals"))
        ladders = {game: game_client(game).statistics.ladder for game in LISTINGS}
        self._ladders = {game: ladder for game, ladder in ladders.items() if ladder}
        self._reader = Reader(self.app.player, self._show_progress)
        self._tabs = PageTabs(map(game_title, self._ladders))
        self._tabs.add_class("-slim")
        self._rungs, self._notes, self._rating = Rungs(), RivalNotes(), Vertical(id="rating")

    @property
    def game(self) -> str:
        return list(self._ladders)[self._tabs.index]

    def compose_body(self) -> Iterable[Widget]:
        yield self._tabs
        with Horizontal():
            with Panel(id="rungs"):
                yield self._rungs
            yield Vertical(self._notes, self._rating)

    def on_resize(self) -> None:
        self._load()

    @on(Tabs.TabActivated)
    def _turned(self) -> None:
        self._rungs.clear_options()  # so that Enter can't take a rival from the other game
        self._load()

    def _load(self) -> None:
        self.app.hold_input(self._read(), HOLD_SECONDS)

    @work(exclusive=True)
    async def _read(self) -> None:
        game = self.game
        rating = await self._reader.rating(game) or Rating()
        rivals, chosen = bot_characters(game), self._rungs.highlighted
        self._rungs.show(rivals.values(), rating, self._rung_height(len(rivals) + 1))
        if chosen is not None:
            self._rungs.highlighted = chosen
        beaten = sum(bool(rating.won[rival]) for rival in rivals)
        self.title_bar.details = _("{count} beaten").format(count=part_of(beaten, len(rivals)))
        self.query_one("#rungs").border_title = content(_(self._ladders[game].terms))
        self.call_next(self._show_rating, rating)

    async def _show_rating(self, rating: Rating) -> None:
        """Not in a worker: cancelling one while it awaits a removal stops the app."""
        await self._rating.remove_children()
        await self._rating.mount(box_of(rating_graph(rating)))

    def _rung_height(self, rungs: int) -> int:
        if self.size_class is not SizeClass.LARGE:
            return 1 if self.size_class.narrow else 2
        return (self.app.size.height - AROUND_RUNGS) // rungs

    def _show_progress(self, share: float) -> None:
        self.title_bar.details = _("Counting: {share}").format(share=percent(share))

    @on(OptionList.OptionHighlighted)
    def _describe(self, event: OptionList.OptionHighlighted) -> None:
        if rival := bot_characters(self.game).get(event.option_id or ""):
            self._notes.show(rival)

    def action_turn(self, dx: int, dy: int) -> None:
        self._tabs.turn(dx)

    @on(OptionList.OptionSelected)
    def action_challenge(self) -> None:
        if rung := self._rungs.highlighted_option:
            self.app.start(NewGame(self.game, rung.id, self._ladders[self.game].options))

    def action_help(self) -> None:
        self.app.show_help("ladder", _("Rivals"))
