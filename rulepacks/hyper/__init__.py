"""Hyper-mafia, a forum set by BuglerV. H1 to H15, and each role's T1, T2…, are the rules of docs/packs/hyper.md."""

from rulepacks.hyper.pack import Hyper

PACK = Hyper()
