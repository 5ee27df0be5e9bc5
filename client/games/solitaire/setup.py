"""Choosing a variant and a deal."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from datetime import date
from typing import Any

from tapete.client.background import give_way
from tapete.client.fields import AnyField, Choice, Field, TextField
from tapete.client.games.solitaire import DIFFICULTY_NAMES, variant_name
from tapete.client.i18n import N_, _
from tapete.client.player import Player
from tapete.client.setup import NewGame, Setup
from tapete.core.game import Game
from tapete.core.record import Record
from tapete.core.refusal import Refusal, shorten
from tapete.core.solitaire.daily import daily_deal, deal_day
from tapete.core.solitaire.deals import (
    TOO_HARD_TO_FILTER,
    Deal,
    difficulty_of,
    fresh_number,
    is_winnable,
    read_number,
    winnable_deal,
)
from tapete.core.solitaire.engine import Solitaire
from tapete.core.solitaire.variants import VARIANTS, Family, Variant

VARIANT_HINTS = {
    "classic": N_("One card at a time, and a single pass. Hard: every move counts."),
    "two_passes": N_("One card at a time, and a second pass. The one to learn with."),
    "draw_two": N_("Two cards at a time, and as many passes as you like."),
    "draw_three": N_("Three cards at a time, and as many passes as you like."),
    "klondike": N_("The solitaire that everyone knows: seven piles, red on black."),
    "klondike_three": N_("Klondike with three cards at a time, which is harder."),
    "freecell": N_("Every card is face up, and four cells hold spare ones. Pure skill."),
    "spider_one": N_("Ten piles, all spades. Build eight runs from king to ace."),
    "spider_two": N_("Spades and hearts. Only a run of one suit moves together."),
    "spider_four": N_("The hardest. The solver is too slow here to pick winnable deals."),
}
CLICK_MOVES = "click_moves"


class SolitaireSetup(Setup):
    def fields(self, chosen: Mapping[str, Any]) -> Sequence[AnyField]:
        variants = [Choice(key, variant_name(key), _(hint)) for key, hint in VARIANT_HINTS.items()]
        named = _variant_of_code(chosen)
        variant = Field("variant", _("Variant"), [v for v in variants if named in (None, v.value)])
        rules, filtered = (
            VARIANTS[variant.value(chosen)],
            variant.value(chosen) not in TOO_HARD_TO_FILTER,
        )
        deal = _deal_field(daily=filtered)
        fields: list[AnyField] = [variant, deal]
        match deal.value(chosen):
            case "fresh" if filtered:
                winnable = _winnable_field()
                fields += [winnable, _difficulty_field()] if winnable.value(chosen) else [winnable]
            case "numbered":
                hint = _("Type a number. Give it to a friend, and you both play the same cards.")
                fields.append(TextField("number", _("Number"), hint, "1", max_length=40))
            case "code":
                hint = _("Type or paste a friend's code. It names the variant too.")
                fields.append(TextField("code", _("Code"), hint, "freecell-617", max_length=220))
        if not rules.whole_suits:
            choices = [
                Choice(True, _("By themselves"), _("A card goes up once no other could need it.")),
                Choice(False, _("By hand"), _("You send every card up yourself.")),
            ]
            fields.append(
                Field(safe_up_key(rules), _("Safe cards go up"), choices, safe_up(rules, {}))
            )
        return [*fields, _click_field()]

    def choose(self, values: Mapping[str, Any]) -> NewGame:
        remember, variant, seed = dict(values), values["variant"], None
        match values["deal"]:
            case "daily":
                seed = daily_deal(date.today(), variant).seed
            case "numbered":
                seed = remember["number"] = _typed_number(values["number"])
            case "code":
                variant, seed = Deal.from_code(remember.pop("code"))
                remember["deal"] = "fresh"
        return NewGame(self.game, None, {"variant": variant}, seed, remember)


def deal(player: Player, seed: str | None, options: Mapping[str, Any]) -> Game:
    """A deal that is known to be winnable gets its grade. To grade another would give that away."""
    asked = Solitaire(Record(game="solitaire", options=dict(options))).options
    variant, chosen = asked.variant, player.remembered("solitaire")
    gradable = variant not in TOO_HARD_TO_FILTER
    if asked.difficulty and (seed is not None or not gradable):
        raise Refusal("a difficulty goes only with a fresh deal, and not in Spider with 4 suits")
    if seed is None and gradable and (asked.difficulty or _winnable_field().value(chosen)):
        wanted = asked.difficulty or _difficulty_field().value(chosen) or None
        dealt = winnable_deal(variant, wanted, give_way)
        return Game(dealt.record(wanted or difficulty_of(dealt, give_way)))
    dealt = Deal(variant, fresh_number() if seed is None else seed)
    graded = gradable and deal_day(dealt.seed) and is_winnable(dealt, give_way)
    return Game(dealt.record(difficulty_of(dealt, give_way) if graded else None))


def _typed_number(text: str) -> str:
    number = read_number(text.strip() or "1")
    if number is None:
        raise Refusal("“{text}” is not a deal's number, such as 617", text=shorten(text))
    return number


def _variant_of_code(chosen: Mapping[str, Any]) -> str | None:
    """A code names its variant, and then the other rows must be that variant's too."""
    if chosen.get("deal") == "code":
        with suppress(Refusal):
            return Deal.from_code(str(chosen.get("code", ""))).variant
    return None


def _deal_field(*, daily: bool) -> Field:
    choices = [
        Choice("fresh", _("Fresh shuffle"), _("A new deal, with a code that you can share.")),
        Choice("daily", _("Daily"), _("The same for everyone today, and always winnable.")),
        Choice("numbered", _("Numbered"), _("The same number always gives the same deal.")),
        Choice("code", _("From a code"), _("Play the deal that a friend sent you.")),
    ]
    return Field("deal", _("Deal"), [c for c in choices if daily or c.value != "daily"])


def _winnable_field() -> Field:
    choices = [
        Choice(True, _("Yes"), _("Only deals that can be won, with the right moves.")),
        Choice(False, _("No"), _("Any deal, as with real cards. A few can't be won.")),
    ]
    return Field("winnable", _("Winnable only"), choices)


def _difficulty_field() -> Field:
    hints = {
        "easy": _("Sensible moves win these more often than the others."),
        "medium": _("Sensible moves win these some of the time."),
        "hard": _("These can be won, but sensible moves are seldom enough."),
    }
    choices = [Choice(key, _(DIFFICULTY_NAMES[key]), hint) for key, hint in hints.items()]
    whatever = Choice("", _("Any"), _("As it comes. The table says which it is."))
    return Field("difficulty", _("Difficulty"), [whatever, *choices])


def _click_field() -> Field:
    choices = [
        Choice(
            False, _("Picks a card up"), _("A second click, or a right click, finds its place.")
        ),
        Choice(True, _("Moves a card"), _("It goes to its best place. Drag it to choose another.")),
    ]
    return Field(CLICK_MOVES, _("One click"), choices, for_screens=True)


def safe_up_key(rules: Variant) -> str:
    return f"safe_up_{rules.family.name.lower()}"


def safe_up(rules: Variant, chosen: Mapping[str, Any]) -> bool:
    """Whether safe cards go up by themselves. Players of Klondike and FreeCell expect it."""
    return chosen.get(safe_up_key(rules), rules.family is not Family.SPANISH) is True
