"""The method of "The Words Themselves": learn each character's words from the book in hand.

    trigrams (seeds), sage and vectors (features) → attributor

It needs scikit-learn.
"""
