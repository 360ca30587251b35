"""Measures computer players."""
