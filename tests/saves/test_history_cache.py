import os
from unittest import mock

import pytest

from tapete.saves.history import cache as history_cache
from tapete.saves.history import record_count
from tapete.saves.history.archive import Archive, Order, Query
from tapete.saves.history.cache import FOLDER, cached_page
from tapete.saves.history.finish import finished_file
from tapete.saves.history.pages import PAGE_SIZE, page_file
from tapete.saves.history.totals import load_statistics
from tapete.saves.home import Home
from tests.results import result, write_history


@pytest.fixture
def counted():
    home = Home.find()
    write_history(home, (result(score=15) for _ in range(PAGE_SIZE + 1)))
    load_statistics(home)
    return home


def test_once_the_totals_are_counted_a_filter_parses_no_full_page(counted):
    with mock.patch.object(history_cache, "read_page", wraps=history_cache.read_page) as read:
        assert len(Archive(counted).report(Query(game="truco"), Order()).results) == 101
    assert {call.args[1] for call in read.call_args_list} == {1}


def test_an_edit_that_keeps_a_pages_size_and_time_is_still_seen(counted):
    file = page_file(counted, 0)
    before = file.stat()
    file.write_text(file.read_text().replace("score = 15", "score = 14"))
    os.utime(file, ns=(before.st_atime_ns, before.st_mtime_ns))
    assert {entry.score for entry in cached_page(counted, 0).results} == {14}


@pytest.mark.parametrize("kept", [0, 4, 100, -1])
def test_a_torn_copy_is_made_again(counted, kept):
    [copy] = (counted.path / FOLDER).iterdir()
    page, whole = cached_page(counted, 0), copy.read_bytes()
    copy.write_bytes(whole[:kept])
    assert (cached_page(counted, 0), copy.read_bytes()) == (page, whole)


def test_only_the_folders_of_records_that_changed_are_listed_again():
    home, count = Home.find(), record_count.RecordCount()
    for name in "aa1", "aa2", "bb1", "cc1":
        if name == "cc1":
            assert count.update(home) == 3
        finished_file(home, name).parent.mkdir(parents=True, exist_ok=True)
        finished_file(home, name).touch()
    with mock.patch.object(os, "listdir", wraps=os.listdir) as listed:
        assert count.update(home) == 4
    assert [call.args[0][-2:] for call in listed.call_args_list] == ["cc"]
