import subprocess
import sys

PROGRAM = """
import time
from tapete.client.club.time_zone import use_time_zone
use_time_zone("Pacific/Kiritimati")
print(time.strftime("%z"))
"""


def test_a_zone_works_on_a_system_with_no_zone_files(tmp_path, monkeypatch):
    monkeypatch.setenv("TZDIR", str(tmp_path))
    monkeypatch.setenv("PYTHONTZPATH", "")
    assert subprocess.check_output([sys.executable, "-c", PROGRAM], text=True) == "+1400\n"
