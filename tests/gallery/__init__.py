"""Small implementations of Tutto, each wrong in one way. They share no code with the package."""
