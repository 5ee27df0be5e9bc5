import pkgutil
from collections import Counter
from importlib import import_module

from textual.widget import Widget

from tapete import tui


def test_no_two_widgets_share_a_name_since_each_would_get_the_others_styles():
    found = pkgutil.walk_packages(tui.__path__, f"{tui.__name__}.")
    modules = [module.name for module in found if not module.name.endswith(".preload")]
    names = Counter(
        kind.__name__
        for module in map(import_module, modules)
        for kind in vars(module).values()
        if isinstance(kind, type)
        and issubclass(kind, Widget)
        and kind.__module__ == module.__name__
    )
    assert names["Plate"]
    assert [name for name, count in names.items() if count > 1] == []
