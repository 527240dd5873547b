"""Building the editor of the site."""
