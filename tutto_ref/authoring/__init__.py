"""For house-rule authors: a file to start from, and checking one with its own examples."""
