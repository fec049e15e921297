"""Wording that the data files share with the book and the sheets."""

def spelt(count, noun):
    """A count in words, with its noun."""
    return words(count) + " " + plural(count, noun)
