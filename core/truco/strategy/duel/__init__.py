"""The strategy for one against one, on numpy arrays of many hands at once.

The bots, the review, the trainer and the best response all run this same code.
"""
