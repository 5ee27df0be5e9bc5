"""The ladder: a game's named rivals by strength, with the player's place among them."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from textual import on, work
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Center, Horizontal, Vertical
from textual.content import Content
from textual.message import Message
from textual.widget import Widget
from textual.widgets import OptionList, Static, Tabs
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
from tapete.tui.widgets.portrait import Portrait
from tapete.tui.widgets.sizes import SizeClass
from tapete.tui.widgets.tabs import PageTabs
from tapete.tui.widgets.text import Text, content, styled

NAME_WIDTH = 12


class Rungs(ChoiceList):
    """The strongest rival is at the top. Left and right are left to the screen."""

    def show(self, rivals: Iterable[Character], rating: Rating, spaced: bool) -> None:
        """The cursor starts on the gentlest rival who is yet to be beaten."""
        ranked = sorted(rivals, key=lambda rival: -rival.rating)
        rails = styled("\n│  │" * spaced, "art_bronze")
        options = [Option(_rung(rival, rating) + rails, rival.id) for rival in ranked]
        if rating.games:
            own = styled(f" ► {round(rating.now):>4}  {_('You')}", "accent", bold=True)
            place = sum(rival.rating > rating.now for rival in ranked)
            options.insert(place, Option(styled("├──┤", "art_bronze") + own + rails, disabled=True))
        self.set_options(options)
        unbeaten = [rival for rival in ranked if not rating.won[rival.id]]
        self.highlighted = self.get_option_index((unbeaten[-1] if unbeaten else ranked[0]).id)


def _rung(rival: Character, rating: Rating) -> Content:
    won, played = rating.won[rival.id], rating.played[rival.id]
    record = _("won {count}").format(count=part_of(won, played)) if played else ""
    return Content.assemble(
        styled("├──┤", "art_bronze"),
        styled(" ✓ " if won else "   ", "good"),
        f"{rival.rating:>4}  {rival.name:<{NAME_WIDTH}}",
        styled(record, "muted"),
    )


class Stair(Vertical):
    """A rival, on a step that is as high as they are strong."""

    DEFAULT_CSS = """
    Stair {
        width: 1fr;
        max-width: 20;
        margin-right: 1;
        & > Text { height: 3; text-align: center; }
        & > .step { color: $text; background: $panel-raised; }
        &.-beaten > .step { color: $paper; background: $art-wood; }
        &.-chosen > .step { color: $on-accent; background: $accent; text-style: bold; }
        &.-chosen:nocolor > Text { text-style: reverse; }
    }
    """

    @dataclass
    class Pressed(Message):
        rival: str

    def __init__(self, rival: Character, rating: Rating, below: int, above: int) -> None:
        super().__init__(classes="-beaten" if rating.won[rival.id] else "")
        self.rival = rival.id
        won, played = rating.won[rival.id], rating.played[rival.id]
        record = ("✓ " if won else "") + part_of(won, played) if played else ""
        lines = rival.name, str(rival.rating), record
        self._sky, self._riser = Static(), Static(classes="step")
        self._words = Text("\n".join(lines), classes="step")
        self._sky.styles.height, self._riser.styles.height = f"{above}fr", f"{below}fr"
        self._sky.display, self._riser.display = above > 0, below > 0

    def compose(self) -> ComposeResult:
        yield from (self._sky, Center(Portrait(self.rival)), self._words, self._riser)

    def on_click(self) -> None:
        self.post_message(self.Pressed(self.rival))


class RivalNotes(Panel):
    DEFAULT_CSS = "RivalNotes { layout: horizontal; & > Text { width: 1fr; margin-left: 1; } }"

    def compose(self) -> ComposeResult:
        yield from (Portrait(), Text())

    def show(self, rival: Character) -> None:
        self.border_title = content(rival.name)
        self.query_one(Portrait).rival = rival.id
        tip = styled(_(rival.tip), "accent")
        self.query_one(Text).text = Content("\n").join([content(_(rival.style)), tip])


class LadderScreen(Page):
    AUTO_FOCUS = "Rungs"
    DEFAULT_CSS = """
    LadderScreen {
        #stairs { display: none; align-horizontal: center; }
        #rungs { width: 42; height: 100%; padding: 0; }
        Rungs { height: 100%; max-height: 100%; text-wrap: nowrap; text-overflow: ellipsis; }
        RivalNotes { height: 11; }
        #rating { height: 1fr; }

        &.-narrow #below, &.-narrow #about { layout: vertical; }
        &.-narrow #rungs { width: 1fr; height: 1fr; }
        &.-narrow #about, &.-narrow RivalNotes { height: 9; }
        &.-narrow #rating { display: none; }
        &.-compact #about, &.-compact RivalNotes { height: 6; }
        &.-compact Portrait, &.-large RivalNotes > Portrait { display: none; }

        &.-large #stairs { display: block; margin: 0 0 0 1; }
        &.-large #below { height: 11; margin: 0 2 1 2; }
        &.-large #about { layout: horizontal; }
        &.-large RivalNotes, &.-large #rating { width: 1fr; }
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
        self._stairs = Horizontal(id="stairs")

    @property
    def game(self) -> str:
        return list(self._ladders)[self._tabs.index]

    def compose_body(self) -> Iterable[Widget]:
        yield self._tabs
        yield self._stairs
        with Horizontal(id="below"):
            with Panel(id="rungs"):
                yield self._rungs
            yield Vertical(self._notes, self._rating, id="about")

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
        spaced = self.size_class in (SizeClass.STANDARD, SizeClass.UPRIGHT)
        self._rungs.show(rivals.values(), rating, spaced)
        if chosen is not None:
            self._rungs.highlighted = chosen
        beaten = sum(bool(rating.won[rival]) for rival in rivals)
        self.title_bar.details = _("{count} beaten").format(count=part_of(beaten, len(rivals)))
        self.query_one("#rungs").border_title = content(_(self._ladders[game].terms))
        self.call_next(self._show_rating, rating, [*rivals.values()])

    async def _show_rating(self, rating: Rating, rivals: Sequence[Character]) -> None:
        """Not in a worker: cancelling one while it awaits a removal stops the app."""
        await self._rating.remove_children()
        await self._rating.mount(box_of(rating_graph(rating)))
        await self._stairs.remove_children()
        if self.size_class is SizeClass.LARGE:
            ranked = enumerate(sorted(rivals, key=lambda rival: rival.rating))
            top = len(rivals) - 1
            await self._stairs.mount_all(Stair(one, rating, at, top - at) for at, one in ranked)
            self._describe()

    @on(Stair.Pressed)
    def _point_at(self, event: Stair.Pressed) -> None:
        self._rungs.highlighted = self._rungs.get_option_index(event.rival)

    def _show_progress(self, share: float) -> None:
        self.title_bar.details = _("Counting: {share}").format(share=percent(share))

    @on(OptionList.OptionHighlighted)
    def _describe(self) -> None:
        rung = self._rungs.highlighted_option
        if rung and (rival := bot_characters(self.game).get(rung.id or "")):
            self._notes.show(rival)
            for stair in self.query(Stair):
                stair.set_class(stair.rival == rival.id, "-chosen")

    def action_turn(self, dx: int, dy: int) -> None:
        self._tabs.turn(dx)

    @on(OptionList.OptionSelected)
    def _selected(self) -> None:
        """A tap only introduces a rival, or there would be no way to read about them."""
        if not self.app.tapping:
            self.action_challenge()

    def action_challenge(self) -> None:
        if rung := self._rungs.highlighted_option:
            self.app.start(NewGame(self.game, rung.id, self._ladders[self.game].options))

    def action_help(self) -> None:
        self.app.show_help("ladder", _("Rivals"))
