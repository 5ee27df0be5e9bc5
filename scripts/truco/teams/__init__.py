"""Trains the network for teams, by compiling the strategy's own rules with numba."""
