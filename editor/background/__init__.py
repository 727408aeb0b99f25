"""Work off the UI thread, and the waits that it causes."""
