"""The buttons on which a host designs a setup with roles of his own, for a pack whose roles are data."""
