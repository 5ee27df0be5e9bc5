"""Hands of no-limit hold'em, as poker sites save them."""
