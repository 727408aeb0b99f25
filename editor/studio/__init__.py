"""What the parts of one window share: the open deck, its verdicts, the commands and the settings."""
