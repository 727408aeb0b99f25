"""Generating ferry cards: first a skeleton, and then a cast for it.

A *skeleton* is a puzzle without characters. Each of its *roles* is one traveller, or several look-alikes.
A *cast* gives each role a character from `core/ferry/world.py`, such as the goat.
In a conflict, the first side is the *troublemaker* and the second its *victims*. A *bystander* is in no rule.
"""
