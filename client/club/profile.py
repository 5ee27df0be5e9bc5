"""Another member, in words."""

import asyncio
from collections.abc import Iterator

from tapete.client.club.narration import doing_words, standing_words
from tapete.client.club.player import OnlinePlayer
from tapete.client.club.tournament_words import dated_title, titles_words
from tapete.client.games.registry import game_title
from tapete.client.i18n import _
from tapete.client.words import Words, joined, span
from tapete.saves.history.totals import Statistics, load_statistics
from tapete.server.protocol import news, requests

TITLES_NAMED = 3


def member_words(member: news.Member) -> str:
    return joined(titles_words(member.titles), doing_words(member.presence))


async def profile_lines(player: OnlinePlayer, name: str) -> list[Words]:
    profile = await player.link.ask(requests.GetProfile(name), news.Profile)
    own = await asyncio.to_thread(load_statistics, player.home)
    return [span(doing_words(profile.presence), "muted"), *_lines(profile, own)]


def _lines(profile: news.Profile, own: Statistics) -> Iterator[Words]:
    if profile.titles:
        latest = ", ".join(map(dated_title, profile.titles[:TITLES_NAMED]))
        yield span(f"{titles_words(len(profile.titles))}: ", "accent", bold=True) + latest
    for game, leader in profile.games.items():
        yield span(f"{game_title(game)}: ", bold=True) + standing_words(game, leader)
    if not profile.games:
        yield _("No finished games yet.")
    splits = [totals.people for totals in own.games.values()]
    if played := sum(split.played.get(profile.name, 0) for split in splits):
        won = sum(split.won.get(profile.name, 0) for split in splits)
        words = _("Against {name} you have won {won} of {played}.")
        yield words.format(name=profile.name, won=won, played=played)
