"""A folder for each thing that a user would name. `app.py` lists them."""
