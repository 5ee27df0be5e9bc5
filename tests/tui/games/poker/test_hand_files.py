import pytest

from tapete.client.games.poker.hand_files import read_hand_file
from tapete.core.refusal import Refusal


@pytest.mark.parametrize(("hands", "cause"), [(700_000, "200000 sections"), (1000, "is empty")])
def test_a_file_of_empty_hands_is_refused_as_a_whole(tmp_path, hands, cause):
    file = tmp_path / "hands.phhs"
    file.write_text("".join(f"[{number}]\n" for number in range(hands)))
    with pytest.raises(Refusal, match=cause):
        read_hand_file(file)
