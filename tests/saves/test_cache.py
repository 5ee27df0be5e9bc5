"""Whatever `.cache/` holds, every figure is the history's own."""

import os
import shutil
from random import Random
from unittest import mock

import pytest

from tapete.saves.history import cache
from tapete.saves.history.archive import Archive, Order, Query
from tapete.saves.history.pages import PAGE_SIZE, newest_first, page_file, read_results, write_page
from tapete.saves.history.totals import Statistics, load_statistics
from tapete.saves.home import Home
from tests.results import result, write_history


def count(home, size, score=15):
    write_history(home, (result(score=score, won=n % 3 == 0) for n in range(size)))
    load_statistics(home)
    return home


@pytest.fixture
def counted():
    return count(Home.find(), 2 * PAGE_SIZE + 1)


def truth(home):
    results, statistics = list(newest_first(home)), Statistics()
    statistics.add(results[::-1])
    return statistics, statistics, results


def figures(home):
    report = Archive(home).report(Query(), Order())
    return load_statistics(home), report.statistics, list(report.results)


def test_once_the_totals_are_counted_a_filter_parses_no_full_page(counted):
    with mock.patch.object(cache, "read_page", wraps=cache.read_page) as read:
        assert len(Archive(counted).report(Query(game="truco"), Order()).results) == 201
    assert {call.args[1] for call in read.call_args_list} == {2}


def test_an_edit_that_keeps_a_pages_size_and_time_is_still_seen(counted):
    file = page_file(counted, 0)
    before = file.stat()
    file.write_text(file.read_text().replace("score = 15", "score = 14"))
    os.utime(file, ns=(before.st_atime_ns, before.st_mtime_ns))
    assert figures(counted) == truth(counted)


def test_a_damaged_copy_changes_no_figure(counted):
    true, chance = truth(counted), Random(1)
    copies = {file: file.read_bytes() for file in counted.files(cache.FOLDER, "*")}
    assert {"totals", "history-000000"} < {file.name for file in copies}
    for file, whole in copies.items():
        flipped = bytearray(whole)
        flipped[chance.randrange(len(whole))] ^= 1
        for spoilt in b"", whole[:4], whole[:-1], flipped, bytes(len(whole)):
            file.write_bytes(spoilt)
            assert figures(counted) == true


@pytest.mark.parametrize("size", [101, 201, 301])
def test_the_cache_of_another_history_changes_no_figure(counted, tmp_path, size):
    other = count(Home(tmp_path / "other"), size, score=7)
    shutil.copytree(other.path / cache.FOLDER, counted.path / cache.FOLDER, dirs_exist_ok=True)
    assert figures(counted) == truth(counted)


def test_a_page_that_is_replaced_during_a_count_leaves_no_wrong_copy(counted):
    shutil.rmtree(counted.path / cache.FOLDER)
    file, read_page = page_file(counted, 0), cache.read_page
    before = file.read_bytes()

    def replaced_first(home, number):
        if file.read_bytes() == before:
            write_page(home, 0, [result(score=1), *read_results(file)])
        return read_page(home, number)

    with mock.patch.object(cache, "read_page", replaced_first):
        load_statistics(counted)
    file.write_bytes(before)
    assert figures(counted) == truth(counted)


def test_a_copy_with_other_fields_is_not_used(counted):
    cache.Cache(list[int]).store(counted, "numbers", b"packed")
    assert cache.Cache(list[int]).load(counted, "numbers") == b"packed"
    assert cache.Cache(list[str]).load(counted, "numbers") is None
