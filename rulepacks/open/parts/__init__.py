"""The abilities and traits, each beside its rule. `rulepacks/open/kit.py` lists them."""
