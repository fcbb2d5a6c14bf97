"""Torchlight, a home-made fantasy game in which every roll is a d12 against a difficulty."""
