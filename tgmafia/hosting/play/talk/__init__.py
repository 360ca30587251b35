"""What is said aloud at a hosted table."""
