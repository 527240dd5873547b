"""From a file's text to plain data that knows where each part of it stands."""
