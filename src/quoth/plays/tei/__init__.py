"""Plays in the XML of the Text Encoding Initiative."""
