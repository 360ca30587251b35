"""The gateway: the client, intake, sending, and what every feature's handlers and views need."""
