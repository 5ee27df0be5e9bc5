"""What each move is worth: for the review, the coach, the problems and a partner's advice."""
