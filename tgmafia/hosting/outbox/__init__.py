"""What waits to be sent or done, and for whom."""
