"""Trains the network for one against one."""
