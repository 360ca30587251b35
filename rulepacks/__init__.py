"""The built-in rule packs. They are found through entry points, like any other."""
