"""Stock cards."""
