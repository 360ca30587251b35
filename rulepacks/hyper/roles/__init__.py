"""A file for each role. Each declares its `ROLE`, which `pack.py` registers, and the steps of its rules."""
