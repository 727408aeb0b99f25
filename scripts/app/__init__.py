"""What scripts/package.py needs to build the app."""
