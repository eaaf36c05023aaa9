"""Predictions against gold labels, the scores that follow from them, and the report."""
