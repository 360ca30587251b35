"""A whole evening under Telegram's limits, in simulated time."""
