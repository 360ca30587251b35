"""A file for each role, named by its id. Each declares its `ROLE`, and the steps that carry out its rules."""
