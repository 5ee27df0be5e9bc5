"""Solves a duel from its second trick on, for every hand that either player may hold.

The network is roughest in late bets, and a value that trusted it there would teach its flaws.
"""
