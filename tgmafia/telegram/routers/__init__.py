"""Commands and taps, a module for each subject."""
