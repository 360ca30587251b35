"""Inspector Cattani, the IRC channel game: twelve roles, a trial, and money that lasts from game to game."""

from rulepacks.cattani.pack import Cattani

PACK = Cattani()
