"""What a family of cards must bring to the window, and the classes that it builds on."""
